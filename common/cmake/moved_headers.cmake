# A program written against an earlier release keeps its includes: each header that has moved since
# is generated here, as a forward to its successors.
set(list "${CMAKE_CURRENT_LIST_DIR}/moved_headers.txt")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${list}")
file(STRINGS "${list}" moves REGEX "^[^#]")
foreach(move IN LISTS moves)
  separate_arguments(headers UNIX_COMMAND "${move}")
  list(POP_FRONT headers released)
  list(TRANSFORM headers REPLACE ".+" "#include \"\\0\"\n")
  string(CONCAT includes ${headers})
  file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/generated/${released}" @ONLY
    CONTENT "// Generated from common/cmake/moved_headers.txt.\n@includes@")
endforeach()
