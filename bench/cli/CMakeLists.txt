digitlab_library(cli LINK digitlab_measure digitlab_plots CLI11::CLI11 nlohmann_json::nlohmann_json)

digitlab_program(digitlab main.cc digitlab_cli digitlab_weighing_new)
install(TARGETS digitlab)
if(TARGET cli_test)
  add_dependencies(cli_test digitlab digitlab-benchmarks)
endif()
