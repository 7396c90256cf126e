#!/usr/bin/env bash
# Usage: optimised_copies.sh PROGRAM TIMED_OBJECT...
#
# Fails if timed code calls a template's function that only unoptimised code has a copy of. To mend
# that, instantiate it in a timed file, as common/text/optimised_string.cc does.
set -euo pipefail
timed=$(nm -P "${@:2}")
program=$(nm -P "$1")
awk '$0 == "--" { in_program = 1 }
     !in_program { if ($2 == "U") called[$1]; else optimised[$1] }
     in_program && $2 == "W" && ($1 in called) && !($1 in optimised) { print $1; found = 1 }
     END { exit found }' <<<"$timed"$'\n--\n'"$program" | c++filt
