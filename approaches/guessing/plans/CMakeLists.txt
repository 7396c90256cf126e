# The generator of the plans. Only the tests build it unasked: `ninja -C build make_plans`.
digitlab_sources(sources "${CMAKE_CURRENT_SOURCE_DIR}")
add_library(digitlab_plan_search STATIC EXCLUDE_FROM_ALL ${sources})
target_link_libraries(digitlab_plan_search PUBLIC digitlab_options absl::btree absl::flat_hash_map)
set_property(GLOBAL APPEND PROPERTY DIGITLAB_LIBRARIES digitlab_plan_search)

add_executable(make_plans EXCLUDE_FROM_ALL main.cc)
target_link_libraries(make_plans PRIVATE digitlab_plan_search digitlab_common)
target_compile_options(make_plans PRIVATE ${DIGITLAB_GLUE_FLAGS})
set_target_properties(make_plans PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

if(TARGET guessing_test)
  target_link_libraries(guessing_test PRIVATE digitlab_plan_search)
  target_compile_definitions(guessing_test PRIVATE DIGITLAB_MAKE_PLANS="$<TARGET_FILE:make_plans>")
  add_dependencies(guessing_test make_plans)
endif()
