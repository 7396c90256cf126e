add_subdirectory(plans)
