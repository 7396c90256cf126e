problem_format_version: 2025-09
name: Counting inversions
limits:
  time_limit: 1 # Seconds of CPU time, for each test.
