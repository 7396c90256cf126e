// The regions that come from the source files, the catalogs and the command's own output.
#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "common/os/process.h"
#include "common/statement.h"
#include "common/subtasks.h"
#include "common/text/names.h"
#include "common/text/source_text.h"
#include "common/text/table.h"
#include "common/text/text_format.h"
#include "plots/pages/excerpt.h"
#include "plots/pages/fill_kinds.h"

namespace digitlab {
namespace {

std::string SourceLink(const FillRequest& request, const std::string& text,
                       const std::string& file) {
  return Link{false, "`" + text + "`", RelativeLink(request.path, "../" + file), ""}.Markdown();
}

Filled ChosenCode(const RegionArguments& arguments, std::string code) {
  if (const std::string name = arguments.Option("function"); !name.empty()) {
    ASSIGN_OR_RETURN(code, ExcerptDefinition(code, name));
  }
  if (arguments.options.contains("from") || arguments.options.contains("to")) {
    ASSIGN_OR_RETURN(code, ExcerptLines(code, arguments.Option("from"), arguments.Option("to")));
  }
  return FencedCode("cpp", code);
}

// Empty if there is no such program.
std::string ProgramLink(const FillRequest& request, const Problem& problem, const std::string& name,
                        const std::string& text) {
  const std::string path = ProgramPath(problem, name);
  if (!request.subject.programs.contains(path)) return "";
  return Link{false, text, RelativeLink(request.path, path), ""}.Markdown();
}

Filled LinkedListing(const FillRequest& request, const std::string& file) {
  const RegionArguments& arguments = request.arguments;
  ASSIGN_OR_RETURN(const std::string listing, Listing(file));
  ASSIGN_OR_RETURN(const std::string code, ChosenCode(arguments, listing));
  const bool whole = arguments.options.size() == arguments.options.count("fold");
  const std::string caption = (whole ? "" : "From ") + SourceLink(request, file, file) +
                              WholeProgramLink(request.subject, request.path, file) + "\n\n";
  const std::string fold = arguments.Option("fold");
  if (fold.empty()) return caption + code;
  return caption + "<details markdown>\n<summary>" + fold + "</summary>\n\n" + code +
         "\n</details>\n";
}

struct MistakeText {
  std::string comment;  // The verdict on one line, then the reason.
  std::string program;
};

absl::StatusOr<MistakeText> ReadMistake(const FillRequest& request) {
  ASSIGN_OR_RETURN(const Problem* problem, request.NamedProblem());
  ASSIGN_OR_RETURN(const std::string text,
                   Listing(problem->folder + "/mistakes/" + request.arguments.words[1] + ".cc"));
  const std::size_t gap = text.find("\n\n");
  if (gap == std::string::npos) return BadInput("the mistake has no opening comment");
  return MistakeText{absl::StrReplaceAll(text.substr(0, gap), {{"// ", ""}}), text.substr(gap + 2)};
}

std::string InlineNumbers(const Numbers& numbers) {
  return "`" + absl::StrJoin(numbers, " ") + "`";
}

}  // namespace

std::string WholeProgramLink(const Subject& subject, const std::string& page_path,
                             const std::string& file) {
  for (const Problem& problem : subject.problems) {
    for (const Approach& approach : problem.approaches) {
      const std::string path = ProgramPath(problem, approach.name);
      if (approach.code.file != file || !subject.programs.contains(path)) continue;
      return " · [Download the whole program](" + RelativeLink(page_path, path) + ")";
    }
  }
  return "";
}

Filled FillListing(const FillRequest& request) {
  const auto& words = request.arguments.words;
  if (words.size() == 1) return LinkedListing(request, words[0]);
  ASSIGN_OR_RETURN(const Problem* problem, request.NamedProblem());
  ASSIGN_OR_RETURN(const Approach* approach, FindApproach(*problem, words[1]));
  return LinkedListing(request, approach->code.file);
}

Filled FillListings(const FillRequest& request) {
  ASSIGN_OR_RETURN(const Problem* problem, request.NamedProblem());
  std::string text;
  for (const Approach& approach : problem->approaches) {
    ASSIGN_OR_RETURN(const std::string listing, LinkedListing(request, approach.code.file));
    text += "### " + approach.name + "\n\n" + listing + "\n";
  }
  return text;
}

Filled FillMistake(const FillRequest& request) {
  ASSIGN_OR_RETURN(const MistakeText mistake, ReadMistake(request));
  return ChosenCode(request.arguments, mistake.program);
}

Filled FillMistakeReason(const FillRequest& request) {
  ASSIGN_OR_RETURN(const MistakeText mistake, ReadMistake(request));
  const std::size_t line_end = mistake.comment.find('\n');
  return "**" + mistake.comment.substr(0, line_end) + ".** " +
         MarkdownEscape(mistake.comment.substr(line_end + 1));
}

Filled FillCatalog(const FillRequest& request) {
  ASSIGN_OR_RETURN(const Problem* problem, request.NamedProblem());
  Table table{{{"Approach"}, {"Idea"}, {"Cost"}, {"Largest " + problem->size_name, Align::kRight}},
              {}};
  for (const Approach& approach : problem->approaches) {
    const std::string link = SourceLink(request, approach.name, approach.code.file);
    table.rows.push_back({link + (approach.core ? " (core)" : ""), MarkdownEscape(approach.idea),
                          MarkdownEscape(approach.cost), WithCommas(approach.max_size)});
  }
  return MarkdownTable(table);
}

Filled FillStatement(const FillRequest& request) {
  const auto& words = request.arguments.words;
  auto problem = FindNamed(request.subject.variants, words[0], "variant");
  if (!problem.ok()) problem = request.NamedProblem();
  RETURN_IF_ERROR(problem.status());
  const std::vector<Wording> translations = TranslationsOf(**problem);
  const auto found = std::ranges::find(translations, words.back(), &Wording::code);
  if (words.size() > 1 && found == translations.end())
    return BadInput(words[0] + " has no statement." + words[1] + ".md");
  const std::string text =
      Statement(**problem, std::nullopt, words.size() > 1 ? *found : English());
  return "#" + absl::StrReplaceAll(text, {{"\n#", "\n##"}});  // Below the page's own title.
}

Filled FillSamples(const FillRequest& request) {
  ASSIGN_OR_RETURN(const Problem* problem, request.NamedProblem());
  Table table{{{"Input"}, {"Output"}, {"What it shows"}}, {}};
  if (problem->interactive) table.columns = {{problem->size_name}, {"Secret"}, {"What it shows"}};
  for (const Sample& sample : problem->samples) {
    const std::string size = std::to_string(sample.input.size());
    const std::string shows = MarkdownEscape(sample.shows);
    if (problem->interactive) {
      table.rows.push_back({size, "`" + SecretText(sample.input) + "`", shows});
    } else {
      table.rows.push_back({"`" + size + "`<br>" + InlineNumbers(sample.input),
                            InlineNumbers(sample.answer), shows});
    }
  }
  return MarkdownTable(table);
}

Filled FillSubtasks(const FillRequest& request) {
  ASSIGN_OR_RETURN(const Problem* problem, request.NamedProblem());
  return ScoringText(*problem);
}

Filled FillDownloads(const FillRequest& request) {
  ASSIGN_OR_RETURN(const Problem* problem, request.NamedProblem());
  const std::string starter = ProgramLink(request, *problem, "starter", "The starter");
  const std::string lab = ProgramLink(request, *problem, "lab", "Download the lab file");
  const std::string about_starter =
      starter + " only reads and prints, as an online judge expects.\n";
  if (lab.empty()) return "> " + about_starter;
  return "> **" + lab +
         "**, and fill in its one function.\n> Compile it with any C++ compiler and run it: it "
         "checks your function, and says where it fails.\n>\n> " +
         about_starter;
}

Filled FillOutput(const FillRequest& request) {
  // The output is the same on every machine, so a report keeps it, and needs no shell or compiler.
  if (request.edition != Edition::kRepository) return request.region.old_text;
  if (!request.shell) {
    ASSIGN_OR_RETURN(request.shell, DocShell::Make(OwnPath()));
  }
  const std::string& command = request.region.rest;
  ASSIGN_OR_RETURN(const std::string output, request.shell->Run(command));
  if (request.region.kind == "session") {
    const std::string shown(absl::StripAsciiWhitespace(command.substr(0, command.find("# exit"))));
    return FencedCode("console", "$ " + shown + "\n" + output);
  }
  if (request.region.block) return FencedCode("text", output);
  if (absl::StrContains(command, "--")) {
    return BadInput("a git host shows a marker with -- in it, unless it has a line to itself");
  }
  return absl::StrCat("`", absl::StripAsciiWhitespace(output), "`");
}

}  // namespace digitlab
