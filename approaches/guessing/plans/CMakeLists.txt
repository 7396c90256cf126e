# The generator of the plans. It is not built by default: `ninja -C build make_plans`.
add_library(digitlab_plan_search STATIC EXCLUDE_FROM_ALL tangle.cc worst_case_search.cc)
target_link_libraries(digitlab_plan_search PUBLIC digitlab_options absl::flat_hash_map)

add_executable(make_plans EXCLUDE_FROM_ALL main.cc block_tables.cc average_tables.cc untangle.cc)
target_link_libraries(make_plans PRIVATE digitlab_plan_search digitlab_common absl::btree)
set_target_properties(make_plans PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

if(TARGET guessing_test)
  target_link_libraries(guessing_test PRIVATE digitlab_plan_search)
endif()
