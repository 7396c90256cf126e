#include "plots/pages/folder_page.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/escaping.h"
#include "absl/strings/str_cat.h"
#include "common/os/files.h"
#include "common/text/text_format.h"
#include "common/text/word_lists.h"
#include "plots/pages/safe_markdown.h"
#include "plots/phrases.h"
#include "plots/tables/result_text.h"

namespace digitlab {
namespace {

// Gives a page the attachments that a browser can open without running anything.
class AttachedFiles {
 public:
  AttachedFiles(const FolderWriteUp& write_up, FileMap& beside)
      : attachments_(write_up.attachments), beside_(beside) {}

  std::string Find(const std::string& name, bool picture) {
    const std::string plain = std::filesystem::path(name).lexically_normal();
    // LaTeX may leave the extension out.
    for (const char* ending : {"", ".png", ".jpg", ".jpeg", ".svg", ".pdf"}) {
      if (attachments_.contains(plain + ending)) return Address(plain + ending, picture);
    }
    return "";
  }

 private:
  std::string Address(const std::string& name, bool picture) {
    const std::string extension =
        absl::AsciiStrToLower(std::filesystem::path(name).extension().string());
    if (!IsAmong(extension, picture ? ".png .jpg .jpeg .svg" : ".png .jpg .jpeg .pdf")) return "";
    std::string path = "attachments/";
    for (const char letter : name) {
      const bool plain = absl::ascii_isalnum(letter) || letter == '-' || letter == '.';
      path += plain ? std::string(1, letter) : "_" + absl::BytesToHexString(std::string(1, letter));
    }
    if (beside_.contains(path)) return path;
    const absl::StatusOr<std::string> bytes = ReadFile(attachments_.at(name), room_);
    if (!bytes.ok()) return "";
    room_ -= bytes->size();
    // As a file it could be opened alone, and then its scripts would run.
    if (extension == ".svg") return "data:image/svg+xml;base64," + absl::Base64Escape(*bytes);
    beside_[path] = *bytes;
    return path;
  }

  const std::map<std::string, std::filesystem::path>& attachments_;
  FileMap& beside_;
  std::size_t room_ = std::size_t{32} << 20U;
};

std::string PlainLine(const std::string& text) { return MarkdownEscape(Printable(text, 1000)); }

std::string AttachmentList(const FolderWriteUp& write_up, const std::string& statement,
                           AttachedFiles& attached) {
  std::string list;
  for (const auto& [name, path] : write_up.attachments) {
    if (!name.ends_with(".pdf")) continue;
    const std::string address = attached.Find(name, false);
    if (address.empty() || statement.find(address) != std::string::npos) continue;
    list += "- " + Link{false, PlainLine(name), address, ""}.Markdown() + "\n";
  }
  return list.empty() ? "" : "## Attachments\n\n" + list + "\n";
}

std::string ProgramSections(const FolderWriteUp& write_up, bool mistakes) {
  std::string text;
  for (const ShownProgram& program : write_up.programs) {
    if (program.mistake != mistakes) continue;
    absl::StrAppend(&text, "### ", MarkdownCode(Printable(program.name)), "\n\n");
    if (!program.idea.empty()) text += "**Idea:** " + PlainLine(program.idea) + "\n\n";
    if (!program.verdict.empty()) text += "**Expected verdict:** " + program.verdict + "\n\n";
    for (const auto& [name, source] : program.files) {
      if (program.files.size() > 1) text += MarkdownCode(Printable(name)) + "\n\n";
      text += SafeListing(program.language, source) + "\n";
    }
  }
  if (text.empty()) return "";
  return (mistakes ? "## Mistakes\n\n" : "## The approaches\n\n") + text;
}

std::string ResultsSection(const Results& results, const std::vector<Figure>& figures) {
  const ProblemResults& problem = results.problems.front();
  std::string text = "## The race\n\n";
  std::vector<std::string> tables = {"/ranking"};
  if (!problem.on_tests) tables.emplace_back("/sizes");
  if (problem.shapes.size() > 1) tables.emplace_back("/shapes");
  for (const std::string& name : tables) {
    const absl::StatusOr<TableText> table = ResultTable(results, problem.name + name);
    if (table.ok()) text += table->markdown + "\n";
  }
  for (const Figure& figure : figures) {
    text += Link{true, PlainLine(figure.title), "figures/" + figure.name + ".svg", ""}.Markdown();
    text += "\n\n";
  }
  return absl::StrCat(text, "Measured in ", EffortPhrase(results.effort), " on ",
                      PlainLine(MachinePhrase(results.machine)), ".\n\n");
}

}  // namespace

std::string FolderPage(const FolderWriteUp& write_up, const std::vector<Figure>& figures,
                       FileMap& beside) {
  AttachedFiles attached(write_up, beside);
  const FileFinder find = std::bind_front(&AttachedFiles::Find, &attached);
  std::string page = "# " + PlainLine(write_up.title) + "\n\n";
  if (!write_up.credit.empty()) page += "From: " + PlainLine(write_up.credit) + "\n\n";
  page += SafeMarkdown(write_up.statement, 2, find);
  page += AttachmentList(write_up, page, attached);
  page += ProgramSections(write_up, false);
  if (write_up.results) page += ResultsSection(*write_up.results, figures);
  page += ProgramSections(write_up, true);
  if (!write_up.notes.empty()) {
    page += "## The teacher's notes\n\n" + SafeMarkdown(write_up.notes, 3, find);
  }
  return page;
}

}  // namespace digitlab
