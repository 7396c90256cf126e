#include "approaches/problems.h"
#include "bench/cli/command.h"
#include "bench/cli/output/json_records.h"
#include "common/os/terminal.h"
#include "common/text/table.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

struct ListOptions {
  std::string problem;
  bool json = false;
};

std::vector<JsonRecord> CatalogRecords(const std::vector<const Problem*>& problems) {
  std::vector<JsonRecord> records;
  for (const Problem* problem : problems) {
    for (const Approach& approach : problem->approaches) {
      records.push_back({{"problem", problem->name},
                         {"approach", approach.name},
                         {"max_size", approach.max_size},
                         {"exportable", approach.export_verdict.has_value()},
                         {"core", approach.core},
                         {"threads", std::int64_t{ThreadsUsed(approach)}},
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

absl::Status RunList(const ListOptions& options) {
  ASSIGN_OR_RETURN(const auto problems, SelectProblems(options.problem));
  if (options.json) return Print(JsonText(CatalogRecords(problems)));
  std::string text;
  for (const Problem* problem : problems) text += CatalogText(*problem);
  return Print(text + "* core: compare shows these, and the others with --all\n");
}

}  // namespace

Command ListCommand() {
  auto options = std::make_shared<ListOptions>();
  return {"list",
          "List the problems, with their approaches and input shapes",
          "digitlab list bosumflat",
          {{"PROBLEM", "", "Only this problem", &options->problem},
           {"--json", "", "Print the approaches as JSON", &options->json}},
          [options] { return RunList(*options); }};
}

}  // namespace digitlab
