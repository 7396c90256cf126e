include(approaches.cmake)

add_problem(digit_removal)
add_problem(bosumflat)
add_problem(guessing)

# This one's pictures show whole vectors, so its traced copy keeps SSE4. Highway's inline GetIndex
# holds the list of instruction sets, so that copy must not share it with the plain ones.
set_source_files_properties(bosumflat/pairs_simd.cc PROPERTIES COMPILE_OPTIONS
  "$<$<STREQUAL:$<TARGET_PROPERTY:COPY>,traced>:-UHWY_DISABLED_TARGETS;-DHWY_DISABLED_TARGETS=(HWY_SSSE3|(HWY_SSE4-1));-DGetIndex=GetTracedIndex>")

finish_problems()
