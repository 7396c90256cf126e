# Static where there is a choice: every shared library makes digitlab start more slowly.
find_library(YAML_LIBRARY NAMES libyaml-cpp.a yaml-cpp REQUIRED)

digitlab_library(task LINK digitlab_export digitlab_run ${YAML_LIBRARY})
target_include_directories(digitlab_task SYSTEM PUBLIC ${YAML_CPP_INCLUDE_DIR})
if(TARGET task_test)
  target_link_libraries(task_test PRIVATE digitlab_judge)
endif()
