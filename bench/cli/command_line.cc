#include "bench/cli/command_line.h"

#include <CLI/CLI.hpp>
#include <charconv>
#include <cmath>
#include <csignal>
#include <cstdlib>
#include <exception>
#include <new>

#include "bench/cli/command.h"
#include "bench/judge/sandbox/sandbox.h"
#include "common/os/terminal.h"
#include "common/text/names.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

// CLI11's own conversions take 010 for eight and follow the locale.
template <typename Value>
Value ParseValue(const std::string& flag, const std::string& text) {
  Value value{};
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  if (error == std::errc() && stop == end && std::isfinite(static_cast<double>(value))) {
    return value;
  }
  const std::string wanted =
      std::is_integral_v<Value> ? "a whole number such as 1000" : "a number such as 0.5";
  throw CLI::ValidationError(flag, "expected " + wanted + ", not '" + text + "'");
}

struct OptionMaker {
  CLI::App& app;
  const Argument& argument;

  CLI::Option* operator()(bool* target) const {
    return app.add_flag(argument.name, *target, argument.help);
  }
  CLI::Option* operator()(std::string* target) const {
    return app.add_option(argument.name, *target, argument.help);
  }
  CLI::Option* operator()(std::vector<std::string>* target) const {
    return WithCommaList(app.add_option(argument.name, *target, argument.help));
  }
  template <typename Value>
  CLI::Option* operator()(std::optional<Value>* target) const {
    const auto store = [target, name = argument.name](const std::string& text) {
      *target = ParseValue<Value>(name, text);
    };
    return app.add_option_function<std::string>(argument.name, store, argument.help);
  }
  CLI::Option* operator()(std::vector<std::uint64_t>* target) const {
    const auto store = [target, name = argument.name](const std::vector<std::string>& texts) {
      for (const auto& text : texts) {
        if (!target->empty() && text.size() == 3 && text[0] == '0') {
          throw CLI::ValidationError(name, "a comma separates values, so '," + text +
                                               "' is one of its own; write 10000, not 10,000");
        }
        target->push_back(ParseValue<std::uint64_t>(name, text));
      }
    };
    return WithCommaList(
        app.add_option_function<std::vector<std::string>>(argument.name, store, argument.help));
  }
  CLI::Option* WithCommaList(CLI::Option* option) const {
    return argument.name.starts_with("--") ? option->delimiter(',')->allow_extra_args(false)
                                           : option;
  }
};

void AddSubcommand(CLI::App& app, const Command& command) {
  CLI::App* parser = app.add_subcommand(command.name, command.summary);
  parser->footer("Example:\n  " + command.example);
  for (const Argument& argument : command.arguments) {
    CLI::Option* option = std::visit(OptionMaker{*parser, argument}, argument.target);
    option->type_name(argument.placeholder)->required(argument.required);
    // A command would take an empty secret for none, and choose its own.
    if (argument.placeholder == "DIGITS") {
      option->check([](const std::string& text) -> std::string {
        return text.empty() ? "expected digits such as 2718, not ''" : "";
      });
    }
    for (const std::string& other : argument.excludes) option->excludes(other);
  }
  if (!command.runs_programs) return;
  CLI::Option* unconfined = parser->add_flag_callback(
      "--unconfined", [] { setenv(kUnconfinedVariable, "1", 1); },
      "Run programs even where this machine has no sandbox for them");
  if (CLI::Option* lan = parser->get_option_no_throw("--lan")) unconfined->excludes(lan);
}

absl::Status RunCommandLine(int argc, char** argv) {
  const std::vector<Command> commands = AllCommands();
  CLI::App app("Three problems about digits, each solved in several ways.", "digitlab");
  app.set_version_flag("--version", "digitlab " DIGITLAB_VERSION);
  app.footer("Example:\n  digitlab compare bosumflat\n\nEach command has its own --help.");
  app.require_subcommand(0, 1);
  for (const Command& command : commands) AddSubcommand(app, command);

  const Command* chosen = nullptr;
  if (argc > 1 && argv[1][0] != '-') {
    ASSIGN_OR_RETURN(chosen, FindNamed(commands, argv[1], "command"));
  }
  try {
    app.parse(argc, argv);
  } catch (const CLI::CallForVersion& version) {
    return Print(std::string(version.what()) + "\n");
  } catch (const CLI::Success&) {
    return Print(app.help());
  } catch (const CLI::ParseError& error) {
    const std::string name = chosen != nullptr ? chosen->name + " " : "";
    return BadInput(Printable(error.what()) + "; see digitlab " + name + "--help");
  }
  if (chosen == nullptr) return BadInput("name a command\n\n" + app.help());
  // The docs' tests check this way the commands that are too slow to run.
  if (std::getenv("DIGITLAB_PARSE_ONLY") != nullptr) return absl::OkStatus();
  return chosen->run();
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
