// What can be told about a student's file without compiling it.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "common/model/status.h"

namespace digitlab {

enum class Language : std::uint8_t { kCpp, kC, kPython, kExecutable, kPascal };

const char* LanguageName(Language language);

// By its extension or, for a Linux executable or a script, by its first bytes.
std::optional<Language> LanguageOf(const std::filesystem::path& path);

bool IsHeader(const std::filesystem::path& path);
std::string LowerExtension(const std::filesystem::path& path);

// As UTF-8 without a byte order mark, even if it was saved as UTF-16.
absl::StatusOr<std::string> ReadSource(const std::filesystem::path& path);

bool DefinesMain(const std::string& source);

// The paths that the source may need from its own folder: #include "x.h", import x, or uses x.
std::vector<std::string> LocalImports(const std::string& source, Language language);

}  // namespace digitlab
