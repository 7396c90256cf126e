#include "plots/pages/folder_page.h"

#include <functional>

#include "absl/strings/ascii.h"
#include "absl/strings/escaping.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "common/os/files.h"
#include "common/text/table.h"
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

// A heading would lose the # of "C#".
std::string PlainLine(const std::string& text) {
  const std::string line = MarkdownEscape(Printable(text, 1000));
  return line.ends_with('#') ? line.substr(0, line.size() - 1) + "&#35;" : line;
}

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
  Table table{{{"program"}, {"idea"}, {"expected verdict"}}};
  std::string listings;
  for (const ShownProgram& program : write_up.programs) {
    if (program.mistake != mistakes) continue;
    const std::string name = MarkdownCode(Printable(program.name));
    table.rows.push_back(
        {name, program.idea.empty() ? kNoValue : PlainLine(program.idea), program.verdict});
    if (!program.files.empty()) listings += "### " + name + "\n\n";
    for (const auto& [file, source] : program.files) {
      if (program.files.size() > 1) listings += MarkdownCode(Printable(file)) + "\n\n";
      listings += SafeListing(program.language, source) + "\n";
    }
  }
  return table.rows.empty() ? "" : MarkdownTable(table) + "\n" + listings;
}

std::string ResultsSection(const Results& results, const std::vector<Figure>& figures) {
  const ProblemResults& problem = results.problems.front();
  std::string text;
  const auto add = [&](const std::string& name, const std::string& opening) {
    const absl::StatusOr<TableText> table = ResultTable(results, problem.name + "/" + name);
    if (table.ok()) absl::StrAppend(&text, opening, "\n\n", table->markdown, "\n");
  };
  add("ranking", problem.batch ? "Times are CPU time from start to exit. In brackets are a program "
                                 "that does nothing, and one that only reads the input."
                               : "Each line that a program prints counts as a query.");
  if (!problem.on_tests) add("sizes", "By size, each until it is too slow:");
  if (problem.shapes.size() > 1) add("shapes", "By the shape of the input:");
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
  std::string body = SafeMarkdown(write_up.statement, 2, find);
  body += AttachmentList(write_up, body, attached);

  std::vector<std::string> contents;
  const auto add = [&](const std::string& heading, const std::string& section) {
    if (section.empty()) return;
    const std::string anchor = absl::StrReplaceAll(absl::AsciiStrToLower(heading), {{" ", "-"}});
    contents.push_back(Link{false, heading, "", "#" + anchor}.Markdown());
    absl::StrAppend(&body, "## ", heading, "\n\n", section);
  };
  add("The approaches", ProgramSections(write_up, false));
  if (write_up.results) add("The race", ResultsSection(*write_up.results, figures));
  add("Mistakes", ProgramSections(write_up, true));
  add("Notes for the teacher", SafeMarkdown(write_up.notes, 3, find));
  // On a projector the theme has no room for its own list of headings.
  if (!contents.empty()) page += "After the statement: " + absl::StrJoin(contents, " · ") + "\n\n";
  return page + body;
}

}  // namespace digitlab
