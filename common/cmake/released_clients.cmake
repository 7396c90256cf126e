# Links the clients that common/testing/released/check.js writes, one for each release.
set(list "${PROJECT_SOURCE_DIR}/common/testing/released/releases.txt")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${list}")
file(STRINGS "${list}" releases REGEX "^[^#]")
get_property(libraries GLOBAL PROPERTY DIGITLAB_LIBRARIES)
add_custom_target(released_clients)
foreach(release IN LISTS releases)
  set(source "${PROJECT_BINARY_DIR}/released/${release}.cc")
  set(client client_of_${release})
  set_source_files_properties("${source}" PROPERTIES GENERATED ON)
  add_executable(${client} EXCLUDE_FROM_ALL "${source}")
  target_link_libraries(${client} PRIVATE ${libraries})
  # An optimiser would drop the calls, since their arguments never return.
  target_compile_options(${client} PRIVATE -O0 -w)
  set_target_properties(${client} PROPERTIES
    UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF RUNTIME_OUTPUT_DIRECTORY released)
  add_dependencies(released_clients ${client})
endforeach()
