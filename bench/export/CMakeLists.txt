digitlab_library(export LINK digitlab_approaches)
if(TARGET export_test)
  target_link_libraries(export_test PRIVATE digitlab_judge)
endif()
