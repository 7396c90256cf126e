#include "bench/classroom/store/database.h"

#include <sqlite3.h>

#include "absl/cleanup/cleanup.h"

namespace digitlab::classroom {
namespace {

absl::Status StoreFailure(int code) {
  if (code == SQLITE_BUSY) return EnvironmentFailure("another digitlab serve is using the store");
  if (code == SQLITE_NOTADB) return BadInput("this is not a classroom's store");
  if (code == SQLITE_CORRUPT) return DamagedStore();
  return EnvironmentFailure(std::string("the store failed: ") + sqlite3_errstr(code));
}

auto Lock(sqlite3* connection) {
  sqlite3_mutex* mutex = sqlite3_db_mutex(connection);
  sqlite3_mutex_enter(mutex);
  return absl::Cleanup([mutex] { sqlite3_mutex_leave(mutex); });
}

void Bind(sqlite3_stmt* statement, int place, const Json& value) {
  if (value.is_number_integer()) {
    sqlite3_bind_int64(statement, place, value.get<std::int64_t>());
  } else if (!value.is_null()) {
    const std::string text = value.is_string() ? value.get<std::string>() : Dump(value);
    sqlite3_bind_text64(statement, place, text.data(), text.size(), SQLITE_TRANSIENT, SQLITE_UTF8);
  }
}

Json CellAt(sqlite3_stmt* statement, int column) {
  switch (sqlite3_column_type(statement, column)) {
    case SQLITE_NULL:
      return nullptr;
    case SQLITE_INTEGER:
      return sqlite3_column_int64(statement, column);
    case SQLITE_FLOAT:
      return sqlite3_column_double(statement, column);
    default:
      const auto* text = reinterpret_cast<const char*>(sqlite3_column_text(statement, column));
      return std::string(text, sqlite3_column_bytes(statement, column));
  }
}

Json RowAt(sqlite3_stmt* statement) {
  const std::string suffix = "_json";
  Json row = Json::object();
  for (int column = 0; column < sqlite3_column_count(statement); ++column) {
    std::string name = sqlite3_column_name(statement, column);
    Json cell = CellAt(statement, column);
    if (name.ends_with(suffix)) {
      name.resize(name.size() - suffix.size());
      if (cell.is_string()) cell = Json::parse(cell.get<std::string>());
    }
    row[name] = std::move(cell);
  }
  return row;
}

}  // namespace

absl::Status DamagedStore() {
  return BadInput(
      "the store is damaged, as a copy made while the server runs can be. Go back to the original "
      "folder, or to a backup from the teacher's page");
}

absl::StatusOr<Json> OnlyRow(const absl::StatusOr<Json>& rows, const std::string& what) {
  RETURN_IF_ERROR(rows.status());
  if (rows->empty()) return absl::NotFoundError("there is no such " + what);
  return rows->front();
}

absl::StatusOr<Database> Database::Open(const std::filesystem::path& file) {
  sqlite3* connection = nullptr;
  const int code =
      sqlite3_open_v2(absolute(file).c_str(), &connection,
                      SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_FULLMUTEX, nullptr);
  Database database;
  database.connection_.reset(connection, sqlite3_close);
  if (code != SQLITE_OK) return StoreFailure(code);
  // The lock is kept until the end. With no temporary file, reading works on a full disk. What is
  // erased stays neither in the file nor in its journal.
  RETURN_IF_ERROR(database.RunScript(
      "PRAGMA locking_mode = EXCLUSIVE; PRAGMA synchronous = FULL; PRAGMA temp_store = MEMORY;"
      "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA journal_size_limit = 0;"
      "BEGIN EXCLUSIVE; COMMIT"));
  return database;
}

absl::StatusOr<Json> Database::Query(const std::string& sql,
                                     const std::vector<Json>& values) const {
  // SQLite commits only once no statement of the connection is under way, so they take turns.
  const auto lock = Lock(connection_.get());
  sqlite3_stmt* statement = nullptr;
  const absl::Cleanup finish = [&] { sqlite3_finalize(statement); };
  int code = sqlite3_prepare_v2(connection_.get(), sql.c_str(), -1, &statement, nullptr);
  if (code != SQLITE_OK) return StoreFailure(code);
  const bool writes = sqlite3_stmt_readonly(statement) == 0;
  if (writes) RETURN_IF_ERROR(CheckInPlace());
  for (int place = 0; const Json& value : values) Bind(statement, ++place, value);
  Json rows = Json::array();
  while ((code = sqlite3_step(statement)) == SQLITE_ROW) rows.push_back(RowAt(statement));
  if (code != SQLITE_DONE) return StoreFailure(code);
  if (writes) RETURN_IF_ERROR(CheckInPlace());
  return rows;
}

absl::StatusOr<std::string> Database::Backup() const {
  const auto lock = Lock(connection_.get());
  sqlite3_int64 size = 0;
  const std::unique_ptr<unsigned char, decltype(&sqlite3_free)> bytes(
      sqlite3_serialize(connection_.get(), "main", &size, 0), sqlite3_free);
  if (bytes == nullptr) return StoreFailure(SQLITE_NOMEM);
  return std::string(reinterpret_cast<const char*>(bytes.get()), size);
}

absl::Status Database::CheckInPlace() const {
  int moved = 0;
  sqlite3_file_control(connection_.get(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
  if (moved == 0) return absl::OkStatus();
  return EnvironmentFailure(
      "the class's data folder has been moved or deleted, so nothing can be saved. The teacher "
      "should download a backup, and start the server again");
}

absl::Status Database::RunScript(const std::string& sql) const {
  const int code = sqlite3_exec(connection_.get(), sql.c_str(), nullptr, nullptr, nullptr);
  return code == SQLITE_OK ? absl::OkStatus() : StoreFailure(code);
}

std::int64_t Database::Revision() const {
  const auto lock = Lock(connection_.get());  // SQLite takes none to read its count.
  return sqlite3_total_changes64(connection_.get());
}

}  // namespace digitlab::classroom
