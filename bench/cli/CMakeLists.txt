digitlab_glue_library(cli digitlab_judge digitlab_measure digitlab_approaches digitlab_plots
  nlohmann_json::nlohmann_json)

add_executable(digitlab main.cc)
target_link_libraries(digitlab PRIVATE digitlab_cli CLI11::CLI11)
target_compile_options(digitlab PRIVATE ${DIGITLAB_GLUE_FLAGS})
set_target_properties(digitlab PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
install(TARGETS digitlab)
if(TARGET cli_test)
  add_dependencies(cli_test digitlab)
  # The longest test starts first, so that the others run beside it.
  set_tests_properties(cli PROPERTIES COST 1000)
endif()
