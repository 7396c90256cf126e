digitlab_library(common digitlab_embedded hwy::hwy
  absl::cleanup absl::flat_hash_map absl::flat_hash_set absl::statusor absl::str_format absl::strings)
include(embed.cmake)
