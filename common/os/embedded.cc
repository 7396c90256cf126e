#include "common/os/embedded.h"

namespace digitlab {

absl::StatusOr<std::string> EmbeddedFile(const std::string& path) {
  for (const Embedded& file : AllEmbedded()) {
    if (file.path == path) return std::string(file.text);
  }
  return EnvironmentFailure("this build of digitlab does not hold the file " + path);
}

std::vector<Embedded> EmbeddedUnder(const std::string& prefix) {
  std::vector<Embedded> files;
  for (const Embedded& file : AllEmbedded()) {
    if (file.path.starts_with(prefix)) files.push_back(file);
  }
  return files;
}

}  // namespace digitlab
