# The server is a program of its own, so that digitlab neither loads nor needs these libraries.
find_package(PkgConfig)
if(PKG_CONFIG_FOUND)
  pkg_check_modules(CLASSROOM IMPORTED_TARGET cpp-httplib sqlite3)
endif()
if(NOT CLASSROOM_FOUND)
  message(WARNING "digitlab serve is left out: it needs pkg-config, cpp-httplib and SQLite")
  return()
endif()

find_package(LibArchive REQUIRED)

digitlab_library(classroom LINK digitlab_cli LibArchive::LibArchive PkgConfig::CLASSROOM)

add_executable(digitlab-serve main.cc)
target_link_libraries(digitlab-serve PRIVATE digitlab_classroom)
target_compile_options(digitlab-serve PRIVATE ${DIGITLAB_GLUE_FLAGS})
set_target_properties(digitlab-serve PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
add_dependencies(digitlab-serve digitlab)
if(TARGET classroom_test)
  add_dependencies(classroom_test digitlab-serve)
endif()

# ./run builds it only for serve, so it may not be there yet.
install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY OUTPUT_QUIET
  COMMAND \"${CMAKE_COMMAND}\" --build \"${PROJECT_BINARY_DIR}\" --target digitlab-serve)")
install(TARGETS digitlab-serve)
