# The launcher must stay small, so it gets no library.
digitlab_built_in(launcher sandbox/launcher_main.cc bench/run/sandbox/launcher.h LauncherBytes)

# Static where there is a choice: every shared library makes digitlab start more slowly.
find_library(SECCOMP_LIBRARY NAMES libseccomp.a seccomp REQUIRED)
find_path(SECCOMP_INCLUDE_DIR seccomp.h REQUIRED)
add_library(seccomp UNKNOWN IMPORTED GLOBAL)
set_target_properties(seccomp PROPERTIES IMPORTED_LOCATION "${SECCOMP_LIBRARY}"
  INTERFACE_INCLUDE_DIRECTORIES "${SECCOMP_INCLUDE_DIR}")

digitlab_library(run LINK digitlab_common seccomp)
target_link_libraries(digitlab_run INTERFACE digitlab_launcher_bytes)
if(TARGET run_test)
  target_link_libraries(run_test PRIVATE digitlab_judge)
endif()
