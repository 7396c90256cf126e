digitlab_library(common TIMED "^io/|^model/|^os/memory" LINK digitlab_embedded hwy::hwy Threads::Threads
  absl::cleanup absl::flat_hash_map absl::flat_hash_set absl::statusor absl::str_format absl::strings)
include(cmake/embed.cmake)
