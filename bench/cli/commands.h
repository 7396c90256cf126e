// The subcommands, and the kinds of option that several of them share.
#pragma once

#include <CLI/CLI.hpp>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "common/model/status.h"

namespace digitlab {

// Each is in the file that has its name. The callback owns the options, runs the command and sets
// `status`.
void AddListCommand(CLI::App& app, absl::Status& status);
void AddNewCommand(CLI::App& app, absl::Status& status);
void AddSolveCommand(CLI::App& app, absl::Status& status);
void AddGenCommand(CLI::App& app, absl::Status& status);
void AddCompareCommand(CLI::App& app, absl::Status& status);
void AddExplainCommand(CLI::App& app, absl::Status& status);
void AddPlayCommand(CLI::App& app, absl::Status& status);
void AddJudgeCommand(CLI::App& app, absl::Status& status);
void AddExportCommand(CLI::App& app, absl::Status& status);
void AddBenchCommand(CLI::App& app, absl::Status& status);
void AddPlotCommand(CLI::App& app, absl::Status& status);
void AddReportCommand(CLI::App& app, absl::Status& status);
void AddServeCommand(CLI::App& app, absl::Status& status);

inline constexpr const char* kAnyProblem =
    "The problem (see digitlab list), a lesson's variant, or a folder such as ./inversions";

// The footer of a help text.
inline std::string Example(const std::string& command) { return "Example:\n  " + command; }

// CLI11's own conversions take 010 for eight and follow the locale.
CLI::Option* AddNumber(CLI::App& command, const std::string& flag,
                       std::optional<std::uint64_t>& number, const std::string& help);
CLI::Option* AddNumber(CLI::App& command, const std::string& flag, std::optional<double>& number,
                       const std::string& help);

// One word with commas in it, so that the next word can be a positional argument.
CLI::Option* AddList(CLI::App& command, const std::string& flag, std::vector<std::string>& words,
                     const std::string& help);
CLI::Option* AddList(CLI::App& command, const std::string& flag,
                     std::vector<std::uint64_t>& numbers, const std::string& help);

// For a command that runs someone else's code.
CLI::Option* AddUnconfined(CLI::App& command);

// For Option::check. A command would take an empty secret for none, and choose its own.
std::string RefuseEmptySecret(const std::string& text);

}  // namespace digitlab
