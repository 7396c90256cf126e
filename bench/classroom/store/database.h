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

absl::Status DamagedStore();

// Fails with NotFound, for no such `what`, if there are no rows.
absl::StatusOr<Json> OnlyRow(const absl::StatusOr<Json>& rows, const std::string& what);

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

  // The bytes of a sound copy, whatever is being written.
  absl::StatusOr<std::string> Backup() const;

  // Fails once the file is no longer at its path. Every change is then refused: SQLite would go on
  // writing to a file that nobody can open.
  absl::Status CheckInPlace() const;

  // It grows with each change.
  std::int64_t Revision() const;

 private:
  std::shared_ptr<sqlite3> connection_;
};

}  // namespace digitlab::classroom
