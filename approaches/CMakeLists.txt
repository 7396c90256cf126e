include(approaches.cmake)

add_problem(digit_removal)
add_problem(bosumflat)
add_problem(guessing)

# Traced copies are not optimised, but this one fills its 10^8 cells on any input.
set_source_files_properties(bosumflat/prefix_grid.cc PROPERTIES
  COMPILE_OPTIONS "$<$<STREQUAL:$<TARGET_PROPERTY:COPY>,traced>:-O2>")

finish_problems()
