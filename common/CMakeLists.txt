find_package(ICU REQUIRED COMPONENTS uc)

digitlab_library(common LINK
  hwy::hwy Threads::Threads ICU::uc ${CMAKE_DL_LIBS}
  absl::cleanup absl::function_ref absl::hash absl::statusor absl::str_format absl::strings)
include(cmake/embed.cmake)
target_link_libraries(digitlab_common INTERFACE digitlab_embedded)
