#include "bench/cli/output/csv_flags.h"

#include "bench/judge/homework/file_kind.h"
#include "common/os/files.h"
#include "common/text/text_format.h"

namespace digitlab {

absl::Status PrepareCsv(const std::filesystem::path& path, const std::string& class_list) {
  std::error_code error;
  // As after `--csv *.cpp`, where the file's name was forgotten.
  if (is_regular_file(path, error) && (LanguageOf(path) || IsArchive(path))) {
    return BadInput("--csv would overwrite the homework " + Printable(path.string()));
  }
  if (equivalent(path, class_list, error)) return BadInput("--csv would overwrite the class list");
  RETURN_IF_ERROR(CheckWritable(path));
  return exists(path, error) ? absl::OkStatus() : PrepareFolder(absolute(path).parent_path());
}

absl::StatusOr<CsvStyle> ChooseCsvStyle(const std::string& file, const std::string& style) {
  if (style.empty()) return CsvStyle::kComma;
  if (file.empty()) return BadInput("--csv-style needs --csv FILE");
  if (style == "comma") return CsvStyle::kComma;
  if (style == "semicolon") return CsvStyle::kSemicolon;
  return BadInput("--csv-style is comma or semicolon, not '" + Printable(style) + "'");
}

}  // namespace digitlab
