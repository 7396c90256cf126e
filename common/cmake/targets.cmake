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

function(digitlab_unoptimised_library library)
  add_library(${library} STATIC)
  set_property(GLOBAL APPEND PROPERTY DIGITLAB_LIBRARIES ${library})
  target_link_libraries(${library} PUBLIC digitlab_options)
  target_compile_options(${library} PRIVATE ${DIGITLAB_GLUE_FLAGS})
  if(NOT CMAKE_UNITY_BUILD)
    # Nearly every file reads it, and that is a third of a small file's time.
    target_precompile_headers(${library} PRIVATE <absl/status/statusor.h>)
  endif()
endfunction()

# Ninja starts first what is declared first, and this takes longest.
if(DIGITLAB_ONE_UNIT)
  digitlab_unoptimised_library(digitlab_all)
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 12)
    target_compile_options(digitlab_all PRIVATE -ffold-simple-inlines)  # No code for std::move.
  endif()
endif()

# digitlab_library(NAME [APART] [SOURCES ...] [TIMED PATTERN] [LINK ...]): the library digitlab_NAME,
# by default from this folder and with its tests. Only the sources whose paths match the pattern are
# optimised: no benchmark times the others, and they compile in half the time without.
#
# With DIGITLAB_ONE_UNIT, and unless it is APART, it is another name for digitlab_all. Either way
# `library` is set to the real target.
function(digitlab_library name)
  cmake_parse_arguments(PARSE_ARGV 1 the APART TIMED "SOURCES;LINK")
  if(DIGITLAB_ONE_UNIT AND NOT the_APART)
    set(library digitlab_all)
    add_library(digitlab_${name} ALIAS ${library})
    list(FILTER the_LINK EXCLUDE REGEX "^digitlab_")  # They are all this one.
  else()
    set(library digitlab_${name})
    digitlab_unoptimised_library(${library})
  endif()
  set(library ${library} PARENT_SCOPE)
  if(NOT the_SOURCES)
    digitlab_sources(the_SOURCES "${CMAKE_CURRENT_SOURCE_DIR}")
    digitlab_tests(${name} "${CMAKE_CURRENT_SOURCE_DIR}" ${library})
  endif()
  target_link_libraries(${library} PUBLIC ${the_LINK})
  if(the_TIMED)
    set(timed ${the_SOURCES})
    list(FILTER timed INCLUDE REGEX "${the_TIMED}")
    list(FILTER the_SOURCES EXCLUDE REGEX "${the_TIMED}")
    set(objects ${library}_timed)
    if(NOT TARGET ${objects})
      add_library(${objects} OBJECT)
      digitlab_timed_objects(${library} ${objects})
    endif()
    target_sources(${objects} PRIVATE ${timed})
    target_link_libraries(${objects} PRIVATE digitlab_options absl::statusor hwy::hwy ${the_LINK})
  endif()
  target_sources(${library} PRIVATE ${the_SOURCES})
endfunction()

function(digitlab_timed_objects library objects)
  target_sources(${library} PRIVATE $<TARGET_OBJECTS:${objects}>)
  set_property(GLOBAL APPEND PROPERTY DIGITLAB_TIMED_OBJECTS $<TARGET_OBJECTS:${objects}>)
endfunction()

# digitlab_program(NAME MAIN LIBRARY...): a program that times the approaches. The linker keeps the
# first copy that it meets of a template such as std::vector's, so the optimised objects go first.
function(digitlab_program name main)
  add_library(${name}_main OBJECT EXCLUDE_FROM_ALL ${main})
  target_link_libraries(${name}_main PUBLIC ${ARGN})
  target_compile_options(${name}_main PRIVATE ${DIGITLAB_GLUE_FLAGS})
  get_property(timed GLOBAL PROPERTY DIGITLAB_TIMED_OBJECTS)
  add_executable(${name} ${timed} $<TARGET_OBJECTS:${name}_main>)
  target_link_libraries(${name} PRIVATE ${ARGN})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
  if(BUILD_TESTING AND NOT CMAKE_CXX_FLAGS MATCHES sanitize)
    add_test(NAME ${name}/optimised_copies COMMAND_EXPAND_LISTS COMMAND bash
      "${PROJECT_SOURCE_DIR}/common/testing/optimised_copies.sh" $<TARGET_FILE:${name}> ${timed})
  endif()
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
  target_compile_options(${name}_test PRIVATE ${DIGITLAB_GLUE_FLAGS})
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
  target_compile_options(digitlab_fuzz_replay PRIVATE ${DIGITLAB_GLUE_FLAGS})
  add_custom_target(seeds_test)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS approaches/*_fuzz.cc bench/*_fuzz.cc common/*_fuzz.cc)
  foreach(source IN LISTS sources)
    get_filename_component(name "${source}" NAME_WE)
    string(REGEX REPLACE "_fuzz\\.cc$" "_seeds" seeds "${source}")
    add_executable(${name} "${source}")
    target_compile_options(${name} PRIVATE ${DIGITLAB_GLUE_FLAGS})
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
