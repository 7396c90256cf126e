#include "bench/export/export.h"

#include "approaches/variants.h"
#include "bench/cli/command.h"
#include "bench/export/pack.h"
#include "common/os/terminal.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

struct ExportOptions {
  std::string problem;
  std::string approach;
  bool starter = false;
  bool lab = false;
  std::string pack;
  bool stdio = false;
  bool key = false;
};

absl::Status RunExport(const ExportOptions& options) {
  ASSIGN_OR_RETURN(const Problem* problem, FindProblemOrVariant(options.problem));
  const Io io = options.stdio ? Io::kConsole : Io::kFiles;
  if (!options.pack.empty()) {
    ASSIGN_OR_RETURN(const auto names, WritePack(*problem, io, options.pack));
    std::string listing;
    for (const std::string& name : names) {
      listing += Printable((std::filesystem::path(options.pack) / name).string()) + "\n";
    }
    return Print(listing);
  }
  if (options.starter || options.lab) {
    ASSIGN_OR_RETURN(const std::string file,
                     options.lab ? ExportLab(*problem) : ExportStarter(*problem, io));
    return Print(file);
  }
  if (options.key) {
    ASSIGN_OR_RETURN(const std::string file, KeyFileOf(*problem));
    ASSIGN_OR_RETURN(const std::string key, ExportKey(*problem, file, io));
    return Print(key);
  }
  if (problem->approaches.empty()) {
    return BadInput(problem->name + " has no approaches; give --starter, --pack or --key");
  }
  const std::string& name = options.approach.empty() ? problem->default_export : options.approach;
  ASSIGN_OR_RETURN(const Approach* approach, FindApproach(*problem, name));
  ASSIGN_OR_RETURN(const std::string program, ExportApproach(*problem, *approach, io));
  if (approach->export_verdict != Verdict::kAC) {
    Note("Note: " + name + " is there to learn from. A judge gives it " +
         VerdictName(*approach->export_verdict) + ", not full marks.");
  }
  return Print(program);
}

}  // namespace

Command ExportCommand() {
  auto options = std::make_shared<ExportOptions>();
  return {"export",
          "Print an approach as one file for an online judge, or write homework",
          "digitlab export bosumflat --approach pairs > pairs.cpp",
          {{"PROBLEM", "", "The problem (see digitlab list), or a lesson's variant",
            &options->problem, true},
           {"--approach", "NAME", "The approach (default: a short one that gets full marks)",
            &options->approach},
           {"--starter",
            "",
            "Print the input and output code, and an empty function to fill",
            &options->starter,
            false,
            {"--approach"}},
           {"--lab",
            "",
            "Print an empty function above a program that checks and times it",
            &options->lab,
            false,
            {"--approach", "--starter"}},
           {"--pack",
            "DIR",
            "Write homework there: statement, starter, lab file, samples",
            &options->pack,
            false,
            {"--approach", "--starter", "--lab"}},
           {"--key",
            "",
            "Print the teacher's solution to a lesson's variant",
            &options->key,
            false,
            {"--approach", "--starter", "--lab", "--pack"}},
           {"--stdio", "", "Use the console in place of the original .in and .out files",
            &options->stdio}},
          [options] { return RunExport(*options); }};
}

}  // namespace digitlab
