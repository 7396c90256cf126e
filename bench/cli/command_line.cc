#include "bench/cli/command_line.h"

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <exception>
#include <new>

#include "absl/strings/str_join.h"
#include "bench/cli/commands.h"
#include "common/os/terminal.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

absl::Status CheckCommandName(const CLI::App& app, const std::string& name) {
  std::vector<std::string> names;
  for (const CLI::App* command : app.get_subcommands({})) names.push_back(command->get_name());
  if (std::ranges::count(names, name) > 0) return absl::OkStatus();
  return BadInput("there is no command '" + Printable(name) + "'; choose from " +
                  absl::StrJoin(names, ", "));
}

absl::Status RunCommandLine(int argc, char** argv) {
  absl::Status status;
  CLI::App app("Three problems about digits, each solved in several ways.", "digitlab");
  app.set_version_flag("--version", "digitlab " DIGITLAB_VERSION);
  app.footer(Example("digitlab compare bosumflat") + "\n\nEach command has its own --help.");
  app.require_subcommand(0, 1);
  for (const auto add :
       {AddListCommand, AddNewCommand, AddSolveCommand, AddGenCommand, AddCompareCommand,
        AddExplainCommand, AddPlayCommand, AddJudgeCommand, AddExportCommand, AddBenchCommand,
        AddPlotCommand, AddReportCommand, AddServeCommand}) {
    add(app, status);
  }

  const bool named = argc > 1 && argv[1][0] != '-';
  if (named) RETURN_IF_ERROR(CheckCommandName(app, argv[1]));
  // The docs' tests check with this variable the commands that are too slow to run.
  if (!named || std::getenv("DIGITLAB_PARSE_ONLY") != nullptr) {
    app.parse_complete_callback([] { throw CLI::Success(); });  // Before any command's callback.
  }
  try {
    app.parse(argc, argv);
  } catch (const CLI::CallForVersion& version) {
    return Print(std::string(version.what()) + "\n");
  } catch (const CLI::CallForHelp&) {
    return Print(app.help());
  } catch (const CLI::Success&) {
    if (!named) return BadInput("name a command\n\n" + app.help());
  } catch (const CLI::ParseError& error) {
    const std::string name = named ? std::string(argv[1]) + " " : "";
    return BadInput(Printable(error.what()) + "; see digitlab " + name + "--help");
  }
  return status;
}

}  // namespace

int Main(int argc, char** argv) {
  // A file size limit should be a failed write, which we report, and not a sudden death.
  std::signal(SIGXFSZ, SIG_IGN);
  absl::Status status;
  try {
    status = RunCommandLine(argc, argv);
  } catch (const std::bad_alloc&) {
    status = EnvironmentFailure("there is not enough memory for an input of this size");
  } catch (const std::exception& error) {
    status = EnvironmentFailure(Printable(error.what()));
  }
  if (!status.message().empty()) Note("digitlab: " + Message(status));
  return ExitStatus(status);
}

}  // namespace digitlab
