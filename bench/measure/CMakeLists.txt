digitlab_library(measure LINK digitlab_judge benchmark::benchmark nlohmann_json::nlohmann_json)

# A results file records how the approaches were compiled.
string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
string(REGEX REPLACE "[\"\\;]" "" flags "${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${build_type}}")
get_filename_component(compiler_command "${CMAKE_CXX_COMPILER}" NAME)
target_compile_definitions(digitlab_measure PRIVATE
  DIGITLAB_FLAGS="${flags}"
  DIGITLAB_COMPILER="${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}"
  DIGITLAB_COMPILER_COMMAND="${compiler_command}")

# And from which commit. It is asked again after an edit, and whenever git moves HEAD.
execute_process(COMMAND git rev-parse --path-format=absolute --git-path logs/HEAD
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" OUTPUT_VARIABLE log OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
file(GLOB log CONFIGURE_DEPENDS "${log}")
set(commit "${PROJECT_BINARY_DIR}/generated/commit.cc")
add_custom_command(OUTPUT "${commit}" DEPENDS digitlab_approaches digitlab_common digitlab_embedded ${log}
  COMMAND "${CMAKE_COMMAND}" "-DTOP=${PROJECT_SOURCE_DIR}" "-DOUT=${commit}"
    -P "${PROJECT_SOURCE_DIR}/common/cmake/commit.cmake" VERBATIM)
add_library(digitlab_commit STATIC "${commit}")
target_link_libraries(digitlab_commit PRIVATE digitlab_options)
set_target_properties(digitlab_commit PROPERTIES UNITY_BUILD OFF)
target_link_libraries(digitlab_measure PUBLIC digitlab_commit)

# For the programs that measure memory. In a library, it would reach every program that links it.
set(weighing "${PROJECT_BINARY_DIR}/generated/weighing_new.cc")
file(CONFIGURE OUTPUT "${weighing}" CONTENT "#include \"common/os/weighing_new.h\"\n")
add_library(digitlab_weighing_new OBJECT "${weighing}")
target_link_libraries(digitlab_weighing_new PRIVATE digitlab_options)
set_target_properties(digitlab_weighing_new PROPERTIES UNITY_BUILD OFF)

if(TARGET measure_test)
  target_link_libraries(measure_test PRIVATE digitlab_weighing_new)
  add_dependencies(measure_test digitlab)
endif()
