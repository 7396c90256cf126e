// Starts the classroom, and runs it until a signal stops it.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "common/model/status.h"

namespace digitlab::classroom {

struct ServeRequest {
  int port = 0;
  bool lan = false;
  std::filesystem::path data;
  bool json = false;
  std::vector<std::string> problems;  // Folders, as they were typed.
};

absl::Status Serve(const ServeRequest& request);

}  // namespace digitlab::classroom
