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

# digitlab_library(NAME [SOURCES ...] [LINK ...]): the library digitlab_NAME, by default from this
# folder and with its tests.
function(digitlab_library name)
  cmake_parse_arguments(PARSE_ARGV 1 the "" "" "SOURCES;LINK")
  if(NOT the_SOURCES)
    digitlab_sources(the_SOURCES "${CMAKE_CURRENT_SOURCE_DIR}")
    digitlab_tests(${name} "${CMAKE_CURRENT_SOURCE_DIR}" digitlab_${name})
  endif()
  add_library(digitlab_${name} STATIC ${the_SOURCES})
  target_link_libraries(digitlab_${name} PUBLIC digitlab_options ${the_LINK})
  if(NOT CMAKE_UNITY_BUILD)
    # Nearly every file reads it, and that is a third of a small file's time.
    target_precompile_headers(digitlab_${name} PRIVATE <absl/status/statusor.h>)
  endif()
endfunction()

# digitlab_program(NAME MAIN LIBRARY...): at the top of the build folder.
function(digitlab_program name main)
  add_executable(${name} ${main})
  target_link_libraries(${name} PRIVATE ${ARGN})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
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
  set_target_properties(${name}_test PROPERTIES IS_TEST ON)
  target_link_libraries(${name}_test PRIVATE ${library} Catch2::Catch2WithMain)
  # Catch2's macros take minutes to optimise. What a test calls is built as users get it.
  target_compile_options(${name}_test PRIVATE -O0)
  target_compile_definitions(${name}_test PRIVATE
    DIGITLAB_COMMAND="${PROJECT_BINARY_DIR}/digitlab" DIGITLAB_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  # SkipTest(), in common/testing/testing.h, prints CANNOT-RUN-HERE. Catch2 v2 exits with 0 when
  # it does not find a name, as happens to one with a semicolon.
  set(options TEST_PREFIX ${name}/ PROPERTIES LABELS ${name}
    SKIP_REGULAR_EXPRESSION CANNOT-RUN-HERE FAIL_REGULAR_EXPRESSION No.test.cases.matched)
  set(others ${DIGITLAB_TEST_FILTER})
  # The slow ones start first, so that no core is left idle at the end.
  foreach(test IN LISTS tests)
    file(STRINGS "${test}" slow REGEX "\\[slow\\]")
    if(slow AND NOT others)
      catch_discover_tests(${name}_test TEST_SPEC "[slow]~[.]" ${options} COST 1)
      set(others "~[slow]~[.]")
    endif()
  endforeach()
  catch_discover_tests(${name}_test TEST_SPEC ${others} ${options})
endfunction()

# Each NAME_fuzz.cc has its first inputs in NAME_seeds/. Without libFuzzer it replays them as a test.
function(digitlab_fuzzers)
  if(NOT BUILD_TESTING)
    return()
  endif()
  add_library(digitlab_fuzz_replay STATIC common/testing/fuzz_replay_main.cc)
  target_link_libraries(digitlab_fuzz_replay PUBLIC digitlab_common)
  add_custom_target(seeds_test)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS approaches/*_fuzz.cc bench/*_fuzz.cc common/*_fuzz.cc)
  foreach(source IN LISTS sources)
    get_filename_component(name "${source}" NAME_WE)
    string(REGEX REPLACE "_fuzz\\.cc$" "_seeds" seeds "${source}")
    add_executable(${name} "${source}")
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY fuzzers)
    if(DIGITLAB_LIBFUZZER)
      target_link_libraries(${name} PRIVATE digitlab_measure -fsanitize=fuzzer)
    else()
      target_link_libraries(${name} PRIVATE digitlab_fuzz_replay digitlab_measure)
      add_test(NAME ${name} COMMAND ${name} "${seeds}")
      set_tests_properties(${name} PROPERTIES LABELS seeds)
      add_dependencies(seeds_test ${name})
    endif()
  endforeach()
endfunction()
