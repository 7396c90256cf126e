cmake_minimum_required(VERSION 3.21)
project(digitlab VERSION 1.0.0 LANGUAGES CXX
  DESCRIPTION "Three olympiad problems about digits, each solved in several ways")

option(BUILD_TESTING "Build the tests" ON)
option(DIGITLAB_WERROR "Turn strict warnings on, as errors" OFF)
option(DIGITLAB_LIBFUZZER "Link the fuzz targets with libFuzzer (clang++ only)" OFF)
set(DIGITLAB_TEST_FILTER "" CACHE STRING "Which Catch2 tests CTest runs")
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

# Every arm64 CPU has NEON, so there is nothing to choose at run time. Left to choose, Highway adds
# SVE, whose vectors have no size, and 1.0 denies NEON to a Raspberry Pi for its lack of AES.
# The last flag keeps it from giving its functions another target than std::array's, which stops
# them from being inlined there. They are global, since `compare` compiles with them too.
if(CMAKE_SYSTEM_PROCESSOR STREQUAL aarch64)
  string(APPEND CMAKE_CXX_FLAGS " -fsigned-char -DHWY_COMPILE_ONLY_STATIC -DTOOLCHAIN_MISS_SYS_AUXV_H")
endif()

# Highway 1.0 stops with an error if -march brings the newest AVX-512, and this is not said.
if(CMAKE_CXX_FLAGS MATCHES -march)
  string(APPEND CMAKE_CXX_FLAGS " -DHWY_WANT_AVX3_DL")
endif()

include(GNUInstallDirs)
include(common/cmake/requirements.cmake)
find_package(Boost REQUIRED CONFIG COMPONENTS filesystem iostreams)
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
# Each instruction set is one more pass over every vector file. A CPU too old for SSE4 gets the
# scalar code, and so do the approaches' traced copies, which nothing times: the better sets are the
# bits below SSSE3's.
target_compile_definitions(digitlab_options INTERFACE
  "HWY_DISABLED_TARGETS=(HWY_SSSE3$<$<STREQUAL:$<TARGET_PROPERTY:COPY>,traced>:|(HWY_SSSE3-1)>)")
if(DIGITLAB_WERROR)
  target_compile_options(digitlab_options INTERFACE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wnon-virtual-dtor
    -Wno-missing-field-initializers $<$<NOT:$<BOOL:$<TARGET_PROPERTY:IS_TEST>>>:-Werror>
    # g++ 12 reports overlaps that cannot happen inside std::string (its bug 105329).
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
  # Later ones take any reference that a function returns for one to its temporary argument.
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
    target_compile_options(digitlab_options INTERFACE -Wno-dangling-reference)
  endif()
endif()

include(common/cmake/targets.cmake)
include(common/cmake/built_in.cmake)
add_subdirectory(common)
add_subdirectory(approaches)
add_subdirectory(plots)
add_subdirectory(bench)
digitlab_fuzzers()

install(FILES README.md TYPE DOC)
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The digitlab developers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS
  "bubblewrap, fonts-dejavu-core, g++, gnuplot-nox | gnuplot, libarchive13, libhwy-dev, libjs-codemirror, mkdocs, mkdocs-material, python3, valgrind")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS fp-compiler)
set(CPACK_PACKAGE_DESCRIPTION
  "Write-ups with benchmarks from your own machine, and a judge for students' programs.")
include(CPack)
