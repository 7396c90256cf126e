// How a subcommand describes itself. Only command_line.cc knows CLI11, which is slow to compile.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "common/model/status.h"

namespace digitlab {

struct Argument {
  std::string name;         // "--size" for a flag, "PROBLEM" for a positional argument.
  std::string placeholder;  // "N", shown after a flag in the help.
  std::string help;
  // A flag that fills a vector takes a list with commas; a positional one takes all that remain.
  std::variant<bool*, std::string*, std::vector<std::string>*, std::optional<std::uint64_t>*,
               std::vector<std::uint64_t>*, std::optional<double>*>
      target;
  bool required = false;
  std::vector<std::string> excludes = {};  // Names of earlier arguments.
};

struct Command {
  std::string name;
  std::string summary;
  std::string example;
  std::vector<Argument> arguments;
  std::function<absl::Status()> run;  // Keeps alive the options that the arguments point into.
  bool runs_programs = false;         // Someone else's, so it takes --unconfined.
};

std::vector<Command> AllCommands();

}  // namespace digitlab
