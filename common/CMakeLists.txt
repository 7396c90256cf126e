# Loading ICU's shared libraries takes 0.6 ms of every start, so the little that we use is linked in.
find_library(ICU_I18N_LIBRARY NAMES libicui18n.a icui18n REQUIRED)
find_library(ICU_UC_LIBRARY NAMES libicuuc.a icuuc REQUIRED)

digitlab_library(common TIMED "^io/|^model/game|^text/(decode|optimised)" LINK
  hwy::hwy Threads::Threads ${ICU_I18N_LIBRARY} ${ICU_UC_LIBRARY} ${CMAKE_DL_LIBS}
  absl::cleanup absl::function_ref absl::hash absl::statusor absl::str_format absl::strings)
include(cmake/embed.cmake)
target_link_libraries(${library} INTERFACE digitlab_embedded)
