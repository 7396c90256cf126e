digitlab_library(task LINK digitlab_export digitlab_run)
if(TARGET task_test)
  target_link_libraries(task_test PRIVATE digitlab_judge)
endif()
