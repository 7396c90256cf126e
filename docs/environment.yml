# For a Linux whose own packages are too old or missing: see install.md.
# ./run knows the environment by its name.
name: digitlab
channels:
  - conda-forge
  - nodefaults
dependencies:
  # To build.
  - binutils
  - cmake
  - gcc=14
  - gxx=14
  - ninja
  - benchmark
  - cli11
  - icu
  - libabseil
  - libarchive
  - libboost-devel
  - libhwy
  - libseccomp
  - yaml-cpp
  - nlohmann_json
  # To draw, to build the site, and to judge.
  - bubblewrap
  - gnuplot
  - mkdocs=1
  - mkdocs-material=9
  - python
  - valgrind
  # For the classroom. Its editor, CodeMirror, is not here: see install.md.
  - cpp-httplib
  - libsqlite
  - pkg-config
  # For the tests.
  - catch2
