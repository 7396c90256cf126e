// The write-up of a problem folder: one page. Every text that goes into it is a stranger's.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "common/model/results.h"
#include "plots/charts/figure.h"
#include "plots/pages/markdown.h"

namespace digitlab {

struct ShownProgram {
  std::string name;
  std::string idea;
  std::string verdict;  // That its place promises.
  bool mistake = false;
  std::string language;                                    // As a listing names it.
  std::vector<std::pair<std::string, std::string>> files;  // Each one's name and text.
};

struct FolderWriteUp {
  std::string name;  // Letters, digits, - and _.
  std::string title;
  std::string credit;
  std::string statement;  // These two are Markdown, with no title.
  std::string notes;
  std::map<std::string, std::filesystem::path> attachments;
  std::vector<ShownProgram> programs;
  std::optional<Results> results;  // Of this problem alone.
  bool for_students = false;       // The caller has left out what they may not see.
};

// Adds the pictures and documents that it links to `beside`. `figures` are those that were drawn.
std::string FolderPage(const FolderWriteUp& write_up, const std::vector<Figure>& figures,
                       FileMap& beside);

}  // namespace digitlab
