// The statement, the teacher's notes, and what is handed out with them.
#include <algorithm>

#include "absl/strings/str_replace.h"
#include "bench/task/folder/folder_parts.h"
#include "bench/task/folder/latex.h"
#include "bench/task/folder/load_program.h"
#include "common/text/decode.h"
#include "common/text/word_lists.h"

namespace digitlab {
namespace {

std::string FileNameOf(const std::string& file) { return file.substr(file.rfind('/') + 1); }

// English before any other language, and Markdown before LaTeX. Empty if there is none.
std::string BestText(const FolderFiles& files, const std::string& top, const std::string& stem) {
  std::vector<std::string> texts = files.Entries(top);
  std::erase_if(texts, [&](const std::string& file) {
    return !files.Has(file) || !FileNameOf(file).starts_with(stem + ".") ||
           !IsAmong(LowerExtension(file), ".md .tex .pdf");
  });
  if (texts.empty()) return "";
  return std::ranges::min(texts, {}, [](const std::string& file) {
    const std::string language = std::filesystem::path(file).stem().extension();
    return std::tuple(file.ends_with(".pdf"), !language.empty() && language != ".en",
                      !file.ends_with(".md"));
  });
}

// An author hides hints in them.
std::string WithoutComments(const std::string& markdown) {
  std::string text;
  for (std::size_t at = 0; at < markdown.size();) {
    const std::size_t start = markdown.find("<!--", at);
    const std::size_t end = markdown.find("-->", start);
    if (end == std::string::npos) return text + markdown.substr(at);
    text += markdown.substr(at, start - at);
    at = end + 3;
  }
  return text;
}

// LaTeX lets a picture's extension be left out.
bool Shows(const std::string& statement, const std::string& picture) {
  const std::vector<std::string> mentions = {"(" + picture, "(./" + picture, '"' + picture,
                                             " " + picture,
                                             "(" + picture.substr(0, picture.rfind('.')) + ")"};
  return std::ranges::any_of(
      mentions, [&](const std::string& each) { return statement.find(each) != std::string::npos; });
}

// Its heading goes to `title`.
std::string MarkdownOf(FolderFiles& files, const std::string& file, std::string& title) {
  if (file.empty() || file.ends_with(".pdf")) return "";
  std::string text = files.Text(file);
  text =
      TrimSpaces(file.ends_with(".tex") ? MarkdownFromLatex(text) : WithoutComments(text)) + "\n";
  if (text.starts_with("# ")) {
    title = TrimSpaces(text.substr(2, text.find('\n') - 2));
    text = TrimSpaces(text.substr(text.find('\n'))) + "\n";
  }
  // The samples follow the text.
  return text == "\n"
             ? ""
             : absl::StrReplaceAll(text, {{"{{nextsample}}", ""}, {"{{remainingsamples}}", ""}});
}

}  // namespace

void ReadTexts(FolderFiles& files, ProblemFolder& folder) {
  const std::string top = files.Under("statement").empty() ? "problem_statement" : "statement";
  const std::string file = BestText(files, top, "problem");
  std::string title;
  folder.statement = MarkdownOf(files, file, title);
  if (folder.title.empty()) folder.title = title.empty() ? folder.name : Printable(title, 100);
  folder.notes = MarkdownOf(files, BestText(files, "solution", "solution"), title);
  if (file.ends_with(".pdf"))
    folder.statement = "The statement is in " + Printable(FileNameOf(file)) + ".\n";

  // A picture that the statement does not show may be the solution's.
  for (const std::string& each : files.Under(top)) {
    const bool picture = IsAmong(LowerExtension(each), ".png .jpg .jpeg .svg .pdf");
    const std::string name = each.substr(top.size() + 1);
    if (picture && Shows(folder.statement, name)) folder.attachments[name] = files.Path(each);
  }
  for (const std::string& each : files.Under("attachments"))
    folder.attachments[each.substr(each.find('/') + 1)] = files.Path(each);
  for (const std::string& each : files.Under("attachments/templates")) {
    if (const auto language = LanguageByExtension(each))
      folder.starters[*language] = files.Text(each);
  }
}

}  // namespace digitlab
