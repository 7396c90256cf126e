digitlab_library(measure TIMED "^timing/" LINK digitlab_approaches digitlab_judge
  benchmark::benchmark nlohmann_json::nlohmann_json)

# A results file records how the approaches were compiled.
string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
string(REGEX REPLACE "[\"\\;]" "" flags "${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${build_type}}")
get_filename_component(compiler_command "${CMAKE_CXX_COMPILER}" NAME)
target_compile_definitions(digitlab_measure PRIVATE
  DIGITLAB_FLAGS="${flags}"
  DIGITLAB_COMPILER="${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}"
  DIGITLAB_COMPILER_COMMAND="${compiler_command}")

if(TARGET measure_test)
  add_dependencies(measure_test digitlab)
endif()
