#include "bench/export/export.h"

#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "bench/export/lab_checks.h"
#include "common/os/embedded.h"
#include "common/statement.h"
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
  std::string (*lab_checks)(const Problem& problem);
  std::string comment;
  std::string opening = {};
};

Wrapping WrappingFor(const Problem& problem, Io io) {
  if (problem.interactive) {
    return {"bench/export/assets/interactive_", GameLabChecks,
            "It talks to the judge on standard input and output."};
  }
  const std::string assets = "bench/export/assets/batch_";
  if (io == Io::kConsole)
    return {assets, BatchLabChecks, "It reads standard input and writes standard output."};
  const std::string& stem = problem.original_name;
  return {assets, BatchLabChecks, absl::StrFormat("It reads %1$s.in and writes %1$s.out.", stem),
          OpenFilesCode(stem)};
}

absl::Status NotExportable(const Problem& problem, const Approach& approach) {
  std::vector<std::string> names;
  for (const Approach& other : problem.approaches) {
    if (other.export_verdict) names.push_back(other.name);
  }
  return BadInput(approach.name + " cannot be exported, as it needs more than an online judge " +
                  "offers; choose from " + absl::StrJoin(names, ", "));
}

// The empty function, with C++98 in place of the approaches' own headers.
absl::StatusOr<std::string> EmptyFunction(const Problem& problem, const Wrapping& wrapping) {
  ASSIGN_OR_RETURN(const std::string plain, EmbeddedFile(wrapping.assets + "starter.cc"));
  const std::string types = wrapping.assets + "types.h";
  return absl::StrReplaceAll(ProblemAsset(problem, "starter.cc").value_or(plain),
                             {{"common/numbers.h", types}, {"common/ask.h", types}});
}

absl::StatusOr<std::string> MainFunction(const Wrapping& wrapping) {
  ASSIGN_OR_RETURN(const std::string main, EmbeddedFile(wrapping.assets + "main.cc"));
  return absl::StrReplaceAll(main, {{"  // The files are opened here.\n", wrapping.opening}});
}

absl::StatusOr<std::string> WholeProgram(const Wrapping& wrapping, const std::string& title,
                                         const std::string& code) {
  ASSIGN_OR_RETURN(const std::string main, MainFunction(wrapping));
  const std::string gap = code.starts_with("//") ? "//\n" : "";
  return SelfContained("// " + title + "\n// " + wrapping.comment + "\n" + gap + code + "\n" +
                       main);
}

// Not every compiler has GCC's builtins, so each gives way to a function in standard C++.
absl::StatusOr<std::string> WithoutBuiltins(std::string program) {
  for (const std::string name : {"clz", "prefetch"}) {
    if (absl::StrReplaceAll({{"__builtin_" + name, "portable_" + name}}, &program) == 0) continue;
    program.insert(program.find("\n#include <") + 1,
                   "#include \"bench/export/assets/portable_" + name + ".h\"\n");
  }
  return SelfContained(program);
}

constexpr const char* kLabRules = "lab_rules.cc";

constexpr const char* kLabLayout = R"(// The lab file for %s:
// %s.
//
// Fill in the function below, and press Run. It is tried on small inputs, then on larger ones.
// If the run stops at a line that starts with "Trying", your function is stuck on that input.
// Hand in this whole file, as it is.

%s
// ------------------------------------------------------------------------------------------------
// Your part ends here. There is no need to read or change the rest.
// ------------------------------------------------------------------------------------------------

#ifdef ONLINE_JUDGE  // The teacher's judge gives the input itself.

%s
#else

%s
#endif
)";

}  // namespace

absl::StatusOr<std::string> ExportApproach(const Problem& problem, const Approach& approach,
                                           Io io) {
  if (!approach.export_verdict) return NotExportable(problem, approach);
  ASSIGN_OR_RETURN(const std::string code, EmbeddedFile(approach.code.file));
  const std::string title = problem.name + ", solved by the " + approach.name + " approach.";
  ASSIGN_OR_RETURN(const std::string program, WholeProgram(WrappingFor(problem, io), title, code));
  return WithoutBuiltins(program);
}

absl::StatusOr<std::string> ExportStarter(const Problem& problem, Io io) {
  const Wrapping wrapping = WrappingFor(problem, io);
  ASSIGN_OR_RETURN(const std::string function, EmptyFunction(problem, wrapping));
  return WholeProgram(wrapping, "A solution to " + problem.name + ".", function);
}

bool HasLab(const Problem& problem) {
  return problem.batch ? problem.batch->reference != nullptr
                       : ProblemAsset(problem, kLabRules).has_value();
}

absl::StatusOr<std::string> ExportLab(const Problem& problem) {
  if (!HasLab(problem)) {
    const std::string why = problem.batch ? "only its key has the answers"
                                          : std::string("its assets lack ") + kLabRules;
    return BadInput(problem.name + " has no lab file, as " + why);
  }
  const Wrapping wrapping = WrappingFor(problem, Io::kConsole);
  ASSIGN_OR_RETURN(const std::string function, EmptyFunction(problem, wrapping));
  ASSIGN_OR_RETURN(const std::string main, MainFunction(wrapping));
  ASSIGN_OR_RETURN(std::string checker, EmbeddedFile(wrapping.assets + "lab.cc"));
  const std::string checks = wrapping.lab_checks(problem);
  const std::string rules = ProblemAsset(problem, kLabRules).value_or("");
  absl::StrReplaceAll({{"  // The checks go here.\n", checks}, {"// The rules go here.\n", rules}},
                      &checker);
  return SelfContained(
      absl::StrFormat(kLabLayout, problem.name, problem.summary, function, main, checker));
}

absl::StatusOr<std::string> ExportKey(const Problem& variant, const std::string& file, Io io) {
  ASSIGN_OR_RETURN(const std::string code, EmbeddedFile(file));
  return WholeProgram(WrappingFor(variant, io), "The teacher's key to " + variant.name + ".", code);
}

}  // namespace digitlab
