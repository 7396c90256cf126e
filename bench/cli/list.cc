#include "approaches/problems.h"
#include "bench/cli/commands.h"
#include "bench/cli/output/json_text.h"
#include "bench/task/folder/problem_folder.h"
#include "common/os/terminal.h"
#include "common/text/table.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

struct ListOptions {
  std::string problem;
  bool json = false;
};

std::vector<nlohmann::ordered_json> CatalogRecords(const std::vector<const Problem*>& problems) {
  std::vector<nlohmann::ordered_json> records;
  for (const Problem* problem : problems) {
    for (const Approach& approach : problem->approaches) {
      records.push_back({{"problem", problem->name},
                         {"approach", approach.name},
                         {"max_size", approach.max_size},
                         {"exportable", approach.export_verdict.has_value()},
                         {"core", approach.core},
                         {"threads", ThreadsUsed(approach)},
                         {"cost", approach.cost},
                         {"idea", approach.idea},
                         {"file", approach.code.file}});
    }
  }
  return records;
}

std::string CatalogText(const Problem& problem) {
  Table approaches{
      {{""}, {"approach"}, {"cost"}, {"max " + problem.size_name, Align::kRight}, {"idea"}}, {}};
  for (const Approach& approach : problem.approaches) {
    approaches.rows.push_back({approach.core ? "*" : "", approach.name, approach.cost,
                               WithCommas(approach.max_size), approach.idea});
  }
  Table shapes{{{" "}, {"shape"}, {"what it holds"}}, {}};
  for (const Shape& shape : problem.shapes) {
    shapes.rows.push_back({"", shape.name, shape.description});
  }
  return problem.name + ": " + problem.summary + "\n\n" + TerminalTable(approaches) + "\n" +
         TerminalTable(shapes) + "\n";
}

std::vector<nlohmann::ordered_json> FolderRecords(const ProblemFolder& folder) {
  std::vector<nlohmann::ordered_json> records;
  for (const FolderProgram& program : folder.programs) {
    if (!program.IsApproach()) continue;
    records.push_back(
        {{"problem", folder.name},
         {"approach", program.name},
         {"max_size", folder.shapes.empty() ? nullptr : nlohmann::ordered_json(folder.MaxSize())},
         {"exportable", false},
         {"core", true},
         {"threads", 1},
         {"cost", ""},
         {"idea", program.idea},
         {"file", program.file},
         {"promised", program.promise.Summary()}});
  }
  return records;
}

std::string FolderText(const ProblemFolder& folder) {
  Table programs{{{" "}, {"program"}, {"promised"}, {"idea"}}};
  for (const FolderProgram& program : folder.programs)
    programs.rows.push_back(
        {program.IsApproach() ? "*" : "", program.name, program.promise.Summary(), program.idea});
  Table shapes{{{" "}, {"shape"}, {"what it holds"}}};
  for (const FolderProgram& shape : folder.shapes)
    shapes.rows.push_back({"", shape.name, shape.idea});
  return folder.name + ": " + folder.title +
         (folder.interactive ? " (interactive), with " : ", with ") +
         Counted(folder.tests.size(), "test") + " in data/\n\n" + TerminalTable(programs) + "\n" +
         (folder.shapes.empty() ? "" : TerminalTable(shapes) + "\n") + "* compare races these\n";
}

absl::Status RunList(const ListOptions& options) {
  if (NamesAFolder(options.problem)) {
    ASSIGN_OR_RETURN(const ProblemFolder folder, ReadProblemFolder(options.problem));
    return Print(options.json ? JsonText(FolderRecords(folder)) : FolderText(folder));
  }
  ASSIGN_OR_RETURN(const auto problems, SelectProblems(options.problem));
  if (options.json) return Print(JsonText(CatalogRecords(problems)));
  std::string text;
  for (const Problem* problem : problems) text += CatalogText(*problem);
  return Print(text + "* core: compare shows these, and the others with --all\n");
}

}  // namespace

void AddListCommand(CLI::App& app, absl::Status& status) {
  auto options = std::make_shared<ListOptions>();
  CLI::App& command =
      *app.add_subcommand("list", "List the problems, with their approaches and input shapes");
  command.footer(Example("digitlab list bosumflat"));
  command
      .add_option("PROBLEM", options->problem,
                  "Only this problem, or a folder such as ./inversions")
      ->type_name("");
  command.add_flag("--json", options->json, "Print the approaches as JSON");
  command.callback([options, &status] { status = RunList(*options); });
}

}  // namespace digitlab
