include(approaches.cmake)

add_problem(digit_removal)
add_problem(bosumflat)
add_problem(guessing)

# This one's pictures show whole vectors, so its traced copy keeps SSE4.
set_source_files_properties(bosumflat/pairs_simd.cc PROPERTIES COMPILE_OPTIONS
  "$<$<STREQUAL:$<TARGET_PROPERTY:COPY>,traced>:-UHWY_DISABLED_TARGETS;-DHWY_DISABLED_TARGETS=(HWY_SSSE3|(HWY_SSE4-1))>")

finish_problems()
