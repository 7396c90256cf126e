#include "bench/export/export.h"

#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "common/os/embedded.h"
#include "common/text/source_text.h"

namespace digitlab {
namespace {

absl::StatusOr<std::string> Template(const Problem& problem, const std::string& part) {
  const std::string kind = problem.batch ? "batch" : "interactive";
  return EmbeddedFile("bench/export/assets/" + kind + "_" + part + ".cc");
}

std::string OpenFilesCode(const std::string& stem) {
  return absl::StrFormat(
      "  if (!std::freopen(\"%1$s.in\", \"r\", stdin) || !std::freopen(\"%1$s.out\", \"w\", "
      "stdout)) {\n"
      "    std::perror(\"cannot open %1$s.in and %1$s.out\");\n"
      "    return 1;\n"
      "  }\n",
      stem);
}

std::string IoComment(const Problem& problem, Io io) {
  if (problem.interactive) return "// It talks to the judge on standard input and output.\n";
  if (io == Io::kConsole) return "// It reads standard input and writes standard output.\n";
  return absl::StrFormat("// It reads %1$s.in and writes %1$s.out.\n", problem.original_name);
}

absl::StatusOr<std::string> WholeProgram(const Problem& problem, const std::string& title,
                                         const std::string& code, Io io) {
  ASSIGN_OR_RETURN(std::string main, Template(problem, "main"));
  const std::string opening = io == Io::kFiles ? OpenFilesCode(problem.original_name) : "";
  absl::StrReplaceAll({{"  // The files are opened here.\n", opening}}, &main);
  const std::string gap = code.starts_with("//") ? "//\n" : "";
  return SelfContained("// " + title + "\n" + IoComment(problem, io) + gap + code + "\n" + main);
}

absl::Status NotExportable(const Problem& problem, const Approach& approach) {
  std::vector<std::string> names;
  for (const Approach& other : problem.approaches) {
    if (other.export_verdict) names.push_back(other.name);
  }
  return BadInput(approach.name + " cannot be exported, as it needs more than an online judge " +
                  "offers; choose from " + absl::StrJoin(names, ", "));
}

}  // namespace

absl::StatusOr<std::string> ExportApproach(const Problem& problem, const Approach& approach,
                                           Io io) {
  if (!approach.export_verdict) return NotExportable(problem, approach);
  ASSIGN_OR_RETURN(const std::string code, EmbeddedFile(approach.code.file));
  return WholeProgram(problem, problem.name + ", solved by the " + approach.name + " approach.",
                      code, io);
}

absl::StatusOr<std::string> ExportStarter(const Problem& problem, Io io) {
  ASSIGN_OR_RETURN(const std::string plain, Template(problem, "starter"));
  return WholeProgram(problem, "A solution to " + problem.name + ".",
                      ProblemAsset(problem, "starter.cc").value_or(plain), io);
}

std::optional<std::string> ProblemAsset(const Problem& problem, const std::string& name) {
  const auto text = EmbeddedFile(problem.folder + "/problem/assets/" + name);
  return text.ok() ? std::optional(*text) : std::nullopt;
}

}  // namespace digitlab
