#include "bench/export/export.h"

#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "common/os/embedded.h"
#include "common/text/source_text.h"

namespace digitlab {
namespace {

std::string OpenFilesCode(const std::string& stem) {
  return absl::StrFormat(
      "  if (!std::freopen(\"%1$s.in\", \"r\", stdin) || !std::freopen(\"%1$s.out\", \"w\", "
      "stdout)) {\n"
      "    std::perror(\"cannot open %1$s.in and %1$s.out\");\n"
      "    return 1;\n"
      "  }\n",
      stem);
}

// What goes round the code, for one kind of problem.
struct Wrapping {
  std::string assets;  // The start of its templates' paths.
  std::string comment;
  std::string opening = {};
};

Wrapping WrappingFor(const Problem& problem, Io io) {
  if (problem.interactive) {
    return {"bench/export/assets/interactive_",
            "It talks to the judge on standard input and output."};
  }
  const std::string assets = "bench/export/assets/batch_";
  if (io == Io::kConsole) return {assets, "It reads standard input and writes standard output."};
  const std::string& stem = problem.original_name;
  return {assets, absl::StrFormat("It reads %1$s.in and writes %1$s.out.", stem),
          OpenFilesCode(stem)};
}

absl::StatusOr<std::string> WholeProgram(const Wrapping& wrapping, const std::string& title,
                                         const std::string& code) {
  ASSIGN_OR_RETURN(std::string main, EmbeddedFile(wrapping.assets + "main.cc"));
  absl::StrReplaceAll({{"  // The files are opened here.\n", wrapping.opening}}, &main);
  const std::string gap = code.starts_with("//") ? "//\n" : "";
  return SelfContained("// " + title + "\n// " + wrapping.comment + "\n" + gap + code + "\n" +
                       main);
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
  return WholeProgram(WrappingFor(problem, io),
                      problem.name + ", solved by the " + approach.name + " approach.", code);
}

absl::StatusOr<std::string> ExportStarter(const Problem& problem, Io io) {
  const Wrapping wrapping = WrappingFor(problem, io);
  ASSIGN_OR_RETURN(const std::string plain, EmbeddedFile(wrapping.assets + "starter.cc"));
  return WholeProgram(wrapping, "A solution to " + problem.name + ".",
                      ProblemAsset(problem, "starter.cc").value_or(plain));
}

std::optional<std::string> ProblemAsset(const Problem& problem, const std::string& name) {
  const auto text = EmbeddedFile(problem.folder + "/problem/assets/" + name);
  return text.ok() ? std::optional(*text) : std::nullopt;
}

}  // namespace digitlab
