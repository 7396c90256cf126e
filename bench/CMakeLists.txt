add_subdirectory(export)
add_subdirectory(judge)
add_subdirectory(measure)

# Built only when it is asked for, or tested.
digitlab_program(digitlab-benchmarks benchmarks.cc digitlab_measure)
set_target_properties(digitlab-benchmarks PROPERTIES EXCLUDE_FROM_ALL ON)

add_subdirectory(cli)
add_subdirectory(classroom)
