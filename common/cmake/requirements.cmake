# Finds the libraries, and names each that is missing or too old before anything is compiled.

# digitlab_require(PACKAGE OLDEST NAME). OLDEST is Debian 12's version. find_package's own test of
# a version will not do: Abseil's accepts no other, and the rest no later major one.
macro(digitlab_require package oldest name)
  find_package(${package} CONFIG QUIET)
  if(NOT ${package}_FOUND)
    list(APPEND unmet "${name} ${oldest} or later was not found")
  elseif(${package}_VERSION AND ${package}_VERSION VERSION_LESS ${oldest})
    list(APPEND unmet "${name} ${${package}_VERSION} is too old: digitlab needs ${oldest} or later")
  endif()
endmacro()

digitlab_require(absl 20220623 Abseil)
digitlab_require(benchmark 1.7.1 "Google Benchmark")
digitlab_require(CLI11 2.1.2 CLI11)
digitlab_require(hwy 1.0.3 Highway)
digitlab_require(nlohmann_json 3.11.2 nlohmann-json)
digitlab_require(yaml-cpp 0.7.0 yaml-cpp)
find_path(GNUPLOT_IOSTREAM_INCLUDE_DIR gnuplot-iostream.h)
if(NOT GNUPLOT_IOSTREAM_INCLUDE_DIR)
  list(APPEND unmet "gnuplot-iostream.h was not found")
endif()

if(unmet)
  list(JOIN unmet "\n " unmet)
  message(FATAL_ERROR " ${unmet}\n "
    "Where the system's packages will not do, see \"With conda-forge\" in docs/install.md.")
endif()
