// One SQLite file, with JSON for what goes in and comes out.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "bench/classroom/json.h"
#include "common/model/status.h"

struct sqlite3;

namespace digitlab::classroom {

// Any thread may use it. A change is on the disk once its call returns, or else was not made.
class Database {
 public:
  // Fails if another process has it open.
  static absl::StatusOr<Database> Open(const std::filesystem::path& file);

  // One statement, with a value for each ?. It gives an array with an object for each row. An array
  // or an object is stored as text, and is parsed again from a column whose name ends in _json.
  absl::StatusOr<Json> Query(const std::string& sql, const std::vector<Json>& values = {}) const;
  absl::Status Change(const std::string& sql, const std::vector<Json>& values = {}) const {
    return Query(sql, values).status();
  }
  absl::Status RunScript(const std::string& sql) const;

  // It grows with each change.
  std::int64_t Revision() const;

 private:
  std::shared_ptr<sqlite3> connection_;
};

}  // namespace digitlab::classroom
