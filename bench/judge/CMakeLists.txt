find_package(LibArchive REQUIRED)
digitlab_built_in(unpacker homework/unpacker_main.cc bench/judge/homework/unpacker.h UnpackerBytes)
target_link_libraries(digitlab_unpacker PRIVATE LibArchive::LibArchive)

digitlab_library(judge LINK digitlab_task)
target_link_libraries(digitlab_judge INTERFACE digitlab_unpacker_bytes)
if(TARGET judge_test)
  target_link_libraries(judge_test PRIVATE LibArchive::LibArchive)
endif()
