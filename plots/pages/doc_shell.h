// Running the commands that a page shows, as a reader who has just cloned the repository would.
#pragma once

#include <string>

#include "common/os/files.h"

namespace digitlab {

// A scratch folder that has ./run and a copy of approaches/, with digitlab on the PATH.
class DocShell {
 public:
  static absl::StatusOr<DocShell> Make(const std::filesystem::path& digitlab);

  // Returns standard output. Fails unless the exit status is 0, or N for a command that carries the
  // comment "# exit N".
  absl::StatusOr<std::string> Run(const std::string& command) const;

 private:
  explicit DocShell(TempFolder folder) : folder_(std::move(folder)) {}

  TempFolder folder_;
};

}  // namespace digitlab
