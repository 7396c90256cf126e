include(approaches.cmake)

add_problem(digit_removal)
add_problem(bosumflat)
add_problem(guessing)

# Traced copies are not optimised, but this one fills its 10^8 cells on any input.
set_source_files_properties(bosumflat/prefix_grid.cc PROPERTIES SKIP_PRECOMPILE_HEADERS ON
  COMPILE_OPTIONS "$<$<STREQUAL:$<TARGET_PROPERTY:COPY>,traced>:-O2>")

# This one's pictures show whole vectors, so its traced copy keeps SSE4.
set_source_files_properties(bosumflat/pairs_simd.cc PROPERTIES SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS
  "$<$<STREQUAL:$<TARGET_PROPERTY:COPY>,traced>:-UHWY_DISABLED_TARGETS;-DHWY_DISABLED_TARGETS=(HWY_SSSE3|(HWY_SSE4-1))>")

finish_problems()
