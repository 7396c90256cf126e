# The generator of the plans. Only the tests build it unasked: `ninja -C build make_plans`.
digitlab_sources(sources "${CMAKE_CURRENT_SOURCE_DIR}")
add_library(digitlab_plan_search STATIC EXCLUDE_FROM_ALL ${sources})
target_link_libraries(digitlab_plan_search PUBLIC digitlab_options absl::btree absl::flat_hash_map)

digitlab_program(make_plans main.cc digitlab_plan_search digitlab_common)
set_target_properties(make_plans PROPERTIES EXCLUDE_FROM_ALL ON)

if(TARGET guessing_test)
  target_link_libraries(guessing_test PRIVATE digitlab_plan_search)
  target_compile_definitions(guessing_test PRIVATE DIGITLAB_MAKE_PLANS="$<TARGET_FILE:make_plans>")
  add_dependencies(guessing_test make_plans)
endif()
