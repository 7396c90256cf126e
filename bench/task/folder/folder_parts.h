// The steps of ReadProblemFolder(), in their order. Each throws as FolderFiles does.
#pragma once

#include "bench/task/folder/folder_files.h"
#include "bench/task/folder/problem_folder.h"

namespace digitlab {

// What problem.yaml tells the later steps.
struct PackageRules {
  bool legacy = true;
  std::string validation;  // "default" or "custom", if it says.
  std::vector<std::string> validator_flags;
};

PackageRules ReadSettings(FolderFiles& files, ProblemFolder& folder);
void ReadPrograms(FolderFiles& files, const PackageRules& rules, ProblemFolder& folder);
void ReadData(FolderFiles& files, const PackageRules& rules, ProblemFolder& folder);
void ReadTexts(FolderFiles& files, ProblemFolder& folder);

// By the format's code for it, such as "python3".
std::optional<Language> LanguageCalled(const std::string& code);

}  // namespace digitlab
