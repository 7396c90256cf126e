# The helpers that each folder's CMakeLists.txt uses. Sources are found by their place and name.

# Sets `out` to the product's sources in `folder` and below it.
function(digitlab_sources out folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" "${folder}/*.cc")
  list(FILTER sources EXCLUDE REGEX "(_test|_fuzz|main)\\.cc$|(^|/)assets/")
  foreach(source IN LISTS sources)
    # Highway includes such a file again for each instruction set, so it must stand alone.
    file(STRINGS "${source}" dispatches REGEX "foreach_target")
    if(dispatches)
      set_source_files_properties("${source}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    endif()
  endforeach()
  set(${out} ${sources} PARENT_SCOPE)
endfunction()

# The library digitlab_<name> from this folder, and its tests. Further arguments are linked in.
function(digitlab_library name)
  digitlab_sources(sources "${CMAKE_CURRENT_SOURCE_DIR}")
  add_library(digitlab_${name} STATIC ${sources})
  target_link_libraries(digitlab_${name} PUBLIC digitlab_options ${ARGN})
  digitlab_tests(${name} "${CMAKE_CURRENT_SOURCE_DIR}" digitlab_${name})
endfunction()

# For a library that nothing times: it compiles in half the time.
function(digitlab_glue_library name)
  digitlab_library(${ARGV})
  target_compile_options(digitlab_${name} PRIVATE ${DIGITLAB_GLUE_FLAGS})
endfunction()

function(digitlab_tests name folder library)
  file(GLOB_RECURSE tests CONFIGURE_DEPENDS "${folder}/*_test.cc")
  digitlab_test_program(${name} "${tests}" ${library})
endfunction()

function(digitlab_test_program name tests library)
  if(NOT BUILD_TESTING OR NOT tests)
    return()
  endif()
  add_executable(${name}_test ${tests})
  target_link_libraries(${name}_test PRIVATE ${library} Catch2::Catch2WithMain)
  target_compile_options(${name}_test PRIVATE ${DIGITLAB_GLUE_FLAGS} -Wno-error)
  target_compile_definitions(${name}_test PRIVATE
    DIGITLAB_COMMAND="${PROJECT_BINARY_DIR}/digitlab" DIGITLAB_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  add_test(NAME ${name} COMMAND ${name}_test)
endfunction()
