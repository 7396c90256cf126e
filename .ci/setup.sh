# shellcheck shell=bash disable=SC2034,SC2154
# Installing packages and building, for ./run and the tests. The caller sets $top.

# Unless gnuplot-nox is named beside it, libgnuplot-iostream-dev brings gnuplot-qt and all of Qt.
build_packages=(g++ cmake ninja-build libabsl-dev libarchive-dev libbenchmark-dev libboost-filesystem-dev
  libboost-iostreams-dev libcli11-dev gnuplot-nox libgnuplot-iostream-dev libhwy-dev libicu-dev
  libseccomp-dev libyaml-cpp-dev nlohmann-json3-dev)
# digitlab runs without these, and says so when it misses one.
tool_packages=(fonts-dejavu-core mkdocs mkdocs-material bubblewrap python3)
classroom_packages=(pkgconf libcpp-httplib-dev libsqlite3-dev libjs-codemirror)

say() { printf 'run: %s\n' "$*" >&2; }

# Exit status 3, as in digitlab: the environment failed.
give_up() {
  say "$@"
  exit 3
}

# The environment of docs/environment.yml takes the place of the system's packages. Any other, such
# as the one that Anaconda turns on in every shell, does not.
conda_prefix='' conda_options=()
if [[ ${CONDA_PREFIX:-} == */digitlab ]]; then
  conda_prefix=$CONDA_PREFIX
  conda_options=(-DCMAKE_PREFIX_PATH="$conda_prefix" -DCMAKE_FIND_USE_CMAKE_SYSTEM_PATH=OFF)
  export DIGITLAB_TOOLS=$conda_prefix
fi

# What CMake takes from the environment, on its first run only. Conda's own choice is no choice.
chosen_compiler=${CXX:-}${CXXFLAGS:+ $CXXFLAGS}
[[ -z $conda_prefix ]] || chosen_compiler=''

has_apt() {
  [[ -z $conda_prefix ]] && command -v dpkg-query >/dev/null && command -v apt-get >/dev/null
}

# Prints those of its arguments that no installed package is, or provides.
missing_packages() {
  local installed package
  installed=$(dpkg-query -W -f '${db:Status-Status} ${Package} ${Provides}\n' |
    sed -n 's/^installed//p' | tr ',\n' '  ')
  for package in "$@"; do
    [[ $installed == *" $package "* ]] || printf '%s\n' "$package"
  done
}

# Prints those of its arguments that apt's lists do not have, as Ubuntu 22.04's lack clang-format-19.
unknown_packages() {
  local package unknown=()
  for package in "$@"; do
    [[ -n $(apt-cache showpkg "$package" 2>/dev/null) ]] || unknown+=("$package")
  done
  printf '%s' "${unknown[*]}"
}

install_packages() {
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120)
  say "installing $*"
  if ((EUID != 0)); then
    command -v sudo >/dev/null || return 1
    apt=(sudo "${apt[@]}")
    sudo true || return 1
  fi
  # One unreachable source fails the update, while the others may still have all that we need.
  "${apt[@]}" update || true
  "${apt[@]}" install -y --no-install-recommends "$@" >/dev/null && return 0
  local unknown
  unknown=$(unknown_packages "$@")
  [[ -n $unknown ]] || return 1
  give_up "apt knows no $unknown. Either it is offline, or this system's packages will not do:" \
    'see "With conda-forge" in docs/install.md'
}

# Without apt there is nothing to ask: a missing library shows when CMake looks for it.
need_packages() {
  has_apt || return 0
  local missing
  mapfile -t missing < <(missing_packages "$@")
  ((${#missing[@]} == 0)) || install_packages "${missing[@]}" ||
    give_up "could not install them. As root, run: apt-get install ${missing[*]}"
}

# Tries once, so that someone without sudo is not asked for a password by every command.
want_packages() {
  local tried=$top/build/packages-tried
  has_apt && [[ ! -e $tried ]] || return 0
  (need_packages "$@") && return 0
  say "going on without them"
  mkdir -p "$top/build" && touch "$tried"
}

# need_classroom FOLDER. A build there that was set up without these packages looks for them again.
need_classroom() {
  need_packages "${classroom_packages[@]}"
  grep -qs digitlab-serve "$1/build.ninja" || [[ ! -e $1/build.ninja ]] || cmake "$1" >/dev/null
}

explain_requirements() {
  cat >&2 <<'TEXT'
run: digitlab needs Linux, a C++20 compiler, CMake 3.21, Ninja, and the development files of Abseil,
     Google Benchmark, Boost.Filesystem and Iostreams, CLI11, gnuplot-iostream, Highway, ICU,
     libarchive, libseccomp, nlohmann-json and yaml-cpp.
     It uses gnuplot for plots, MkDocs Material for the site, and bubblewrap to judge safely.
     Where the system's are too old or missing, see "With conda-forge" in docs/install.md.
TEXT
  give_up "Debian calls them: ${build_packages[*]} ${tool_packages[*]}"
}

# show_progress SECONDS: passes Ninja's lines on, and speaks up after so long without one, since a
# whole folder is one step.
show_progress() {
  local line='' piece started=$SECONDS steps=''
  while :; do
    if IFS= read -r -t "$1" piece; then
      line+=$piece
      [[ ! $line =~ ^\[([0-9]+)/([0-9]+)\] ]] || steps=": ${BASH_REMATCH[1]} of ${BASH_REMATCH[2]} steps done"
      [[ $line =~ Re-checking\ globbed|^ninja:\ no\ work ]] || printf '%s\n' "$line"
      line=''
    elif (($? > 128)); then
      line+=$piece
      printf 'run: still building after %d s%s\n' $((SECONDS - started)) "$steps"
    else
      return 0
    fi
  done
}

# build PRESET FOLDER [CMAKE OPTIONS]. Builds the words of $target, or else all. Says nothing when
# there is nothing to do.
build() (
  local preset=$1 folder=$2 log targets
  read -ra targets <<<"${target:-all}"
  mkdir -p "$folder" || give_up "cannot write in $top"
  # In ./run gen | ./run solve, one builds and the other waits.
  if command -v flock >/dev/null && [[ -w $folder ]]; then
    exec 9>"$folder/build.lock"
    flock 9
  fi
  # CMake's files hold the paths of the checkout, the compiler and the libraries, so a change starts afresh.
  if [[ ! -e $folder/build.ninja || $(cat "$folder/conda-prefix" 2>/dev/null) != "$conda_prefix" ]] ||
    [[ $(cat "$folder/compiler" 2>/dev/null) != "$chosen_compiler" ]] ||
    ! grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=$top" "$folder/CMakeCache.txt"; then
    say "building in $folder; the first time takes a few minutes"
    rm -rf "$folder/CMakeCache.txt" "$folder/CMakeFiles" "$folder/build.ninja"
    if ! log=$(cmake -S "$top" -B "$folder" --preset "$preset" "${conda_options[@]}" "${@:3}" 2>&1); then
      printf '%s\n' "$log" >&2
      explain_requirements
    fi
    printf '%s' "$conda_prefix" >"$folder/conda-prefix"
    printf '%s' "$chosen_compiler" >"$folder/compiler"
  fi
  # Ninja's own count of jobs is above the number of cores, and each job can take a gigabyte.
  NINJA_STATUS='[%f/%t] ' cmake --build "$folder" --target "${targets[@]}" --parallel "$(nproc)" 2>&1 |
    show_progress 20 || give_up "the build failed"
)
