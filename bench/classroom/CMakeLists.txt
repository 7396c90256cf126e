# The server is a program of its own, so that digitlab neither loads nor needs these libraries.
find_package(PkgConfig)
if(PKG_CONFIG_FOUND)
  pkg_check_modules(CLASSROOM IMPORTED_TARGET cpp-httplib sqlite3)
  # conda-forge's cpp-httplib is a header alone, which pkg-config does not know.
  find_file(HTTPLIB_HEADER httplib.h NO_CMAKE_SYSTEM_PATH)
  if(NOT CLASSROOM_FOUND AND HTTPLIB_HEADER)
    pkg_check_modules(CLASSROOM IMPORTED_TARGET sqlite3)
  endif()
endif()
if(NOT CLASSROOM_FOUND)
  message(WARNING "digitlab serve is left out: it needs pkg-config, cpp-httplib and SQLite")
  return()
endif()

find_package(LibArchive REQUIRED)

digitlab_library(classroom LINK digitlab_cli LibArchive::LibArchive PkgConfig::CLASSROOM)
# Debian 13's header calls OpenSSL itself, which its pkg-config file does not say.
if(CLASSROOM_CFLAGS MATCHES OPENSSL_SUPPORT)
  target_link_libraries(digitlab_classroom PUBLIC crypto)
endif()

digitlab_program(digitlab-serve main.cc digitlab_classroom)
add_dependencies(digitlab-serve digitlab)
if(TARGET classroom_test)
  add_dependencies(classroom_test digitlab-serve)
endif()

# ./run builds it only for serve, so it may not be there yet.
install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY OUTPUT_QUIET
  COMMAND \"${CMAKE_COMMAND}\" --build \"${PROJECT_BINARY_DIR}\" --target digitlab-serve)")
install(TARGETS digitlab-serve)
