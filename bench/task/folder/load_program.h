// One program of a problem folder, which is a file or a folder of its own.
#pragma once

#include <optional>
#include <string>

#include "bench/task/folder/folder_parts.h"

namespace digitlab {

// What submissions.yaml may say of it.
struct ProgramHints {
  std::string language;
  std::string entry_point;
};

// Unimplemented, with the reason, if it is in a language that we lack. Throws as FolderFiles does.
absl::StatusOr<FolderProgram> LoadProgram(FolderFiles& files, const std::string& entry,
                                          const ProgramHints& hints = {});

std::optional<Language> LanguageByExtension(const std::string& file);

// Such as a header or a README, which lies among programs and is none.
bool IsNoProgram(const std::string& entry);

}  // namespace digitlab
