cmake_minimum_required(VERSION 3.21)
project(digitlab VERSION 1.0.0 LANGUAGES CXX
  DESCRIPTION "Three olympiad problems about digits, each solved in several ways")

option(BUILD_TESTING "Build the tests" ON)
option(DIGITLAB_WERROR "Turn strict warnings on, as errors" OFF)
option(DIGITLAB_LIBFUZZER "Link the fuzz targets with libFuzzer (clang++ only)" OFF)
set(DIGITLAB_TEST_FILTER "" CACHE STRING "Which Catch2 tests CTest runs")
set(DIGITLAB_GLUE_FLAGS "-O0" CACHE STRING "Optimisation for code that no benchmark times")
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

# One unit a folder reads the heavy headers once, which makes a first build several times faster.
option(CMAKE_UNITY_BUILD "Compile each folder as one unit" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)

include(GNUInstallDirs)
find_package(absl REQUIRED)
find_package(benchmark REQUIRED)
find_package(Boost REQUIRED CONFIG COMPONENTS iostreams)
find_package(CLI11 REQUIRED)
find_package(hwy REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)
if(BUILD_TESTING)
  find_package(Catch2 REQUIRED)
  include(Catch)
  enable_testing()
endif()

add_library(digitlab_options INTERFACE)
target_include_directories(digitlab_options INTERFACE
  "${PROJECT_SOURCE_DIR}" "${PROJECT_BINARY_DIR}/generated")
target_compile_definitions(digitlab_options INTERFACE DIGITLAB_VERSION="${PROJECT_VERSION}")
if(DIGITLAB_WERROR)
  target_compile_options(digitlab_options INTERFACE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wnon-virtual-dtor
    -Wno-missing-field-initializers -Werror
    # g++ 12 reports overlaps that cannot happen inside std::string (its bug 105329).
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
else()
  # g++ is a tenth quicker for collecting no garbage below 768 MB.
  target_compile_options(digitlab_options INTERFACE
    $<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=786432>)
endif()

include(common/cmake/targets.cmake)
add_subdirectory(common)
add_subdirectory(approaches)
add_subdirectory(plots)
add_subdirectory(bench)
digitlab_fuzzers()
include(common/cmake/moved_headers.cmake)
if(BUILD_TESTING)
  include(common/cmake/released_clients.cmake)
endif()

install(FILES README.md TYPE DOC)
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The digitlab developers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS
  "bubblewrap, fonts-dejavu-core, g++, gnuplot-nox | gnuplot, libarchive13, libhwy-dev, mkdocs, mkdocs-material, python3, valgrind")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS fp-compiler)
set(CPACK_PACKAGE_DESCRIPTION
  "Write-ups with benchmarks from your own machine, and a judge for students' programs.")
include(CPack)
