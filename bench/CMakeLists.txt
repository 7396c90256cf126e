# Each folder uses only those before it.
add_subdirectory(run)
add_subdirectory(export)
add_subdirectory(task)
add_subdirectory(judge)
add_subdirectory(measure)

# Built only when it is asked for, or tested.
digitlab_program(digitlab-benchmarks benchmarks.cc digitlab_measure digitlab_weighing_new)
set_target_properties(digitlab-benchmarks PROPERTIES EXCLUDE_FROM_ALL ON)

add_subdirectory(cli)
add_subdirectory(classroom)
