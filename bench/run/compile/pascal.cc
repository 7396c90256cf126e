#include "bench/run/compile/pascal.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "bench/run/source/source_scan.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

std::string RuntimeErrorMeaning(long code) {
  const std::initializer_list<std::pair<long, const char*>> meanings = {
      {2, "the file that it opens does not exist"},
      {3, "the folder of the file that it opens does not exist"},
      {102, "a file is used before assign"},
      {103, "a file is used before reset or rewrite"},
      {104, "a file is read before reset"},
      {105, "a file is written before rewrite"},
      {106, "what it read is not a number of that type"},
      {200, "a division by zero"},
      {201, "an index or a value is out of range"},
      {202, "the stack overflowed: make large arrays global, and check that recursion ends"},
      {203, "it asked for too much memory"},
      {207, "a real number is out of range, or has no value"},
      {215, "a number overflowed its type"},
      {216,
       "it touched memory that is not its own: look for an index out of range, or endless "
       "recursion"}};
  for (const auto& [number, meaning] : meanings) {
    if (number == code) return absl::StrCat("run-time error ", code, ", ", meaning);
  }
  return absl::StrCat("run-time error ", code);
}

// From a line of a backtrace: "  $4010CB  GO,  line 6 of ../program/program.pas".
std::string PascalPlace(const std::string& frame, const Sources& sources) {
  const std::string mark = " line ";
  const std::size_t at = frame.find(mark);
  for (std::size_t file = 0; file < sources.files.size() && at != std::string::npos; ++file) {
    if (!frame.ends_with("/" + sources.files[file].name)) continue;
    return " at " +
           LineWithCode({file, std::strtoul(&frame[at + mark.size()], nullptr, 10)}, sources);
  }
  return "";
}

}  // namespace

std::vector<std::vector<std::string>> PascalCommands(const std::string& compiler) {
  std::vector<std::vector<std::string>> commands;
  for (const char* dialect : {"-Mfpc", "-Mobjfpc", "-Mtp"}) {
    // -gl puts the lines into a run-time error's backtrace.
    // The shell only moves the messages to stderr, where those of the other compilers are.
    commands.push_back({"/bin/sh", "-c", R"(exec "$0" "$@" >&2)", compiler, dialect, "-O2", "-gl",
                        "-Xs-", "-dONLINE_JUDGE", "-l-", "-v0", "-ve", "-FE.",
                        absl::StrCat(Home::kProgramFromBox, kProgramStem, ".pas")});
  }
  return commands;
}

std::string PascalCompileFailure(const std::string& log) {
  for (const std::string& line : std::vector<std::string>(absl::StrSplit(log, '\n'))) {
    const std::size_t at = std::min(line.find("Error: "), line.find("Fatal: "));
    if (at == std::string::npos) continue;
    std::string error = Printable(line.substr(at + 7), 160);
    const std::size_t open = line.find('(');
    if (open > at) return error;
    const std::string file = line.substr(0, open);
    return absl::StrCat("line ", std::strtoul(line.c_str() + open + 1, nullptr, 10),
                        file == std::string(kProgramStem) + ".pas" ? "" : " of " + Printable(file),
                        ": ", error);
  }
  return "the compiler failed without a message";
}

std::string PascalCrash(const std::string& errors, const Sources& sources) {
  const std::string numbered = "Runtime error ";
  const std::size_t start = std::min(errors.find(numbered), errors.find("An unhandled exception"));
  if (sources.language != Language::kPascal || start == std::string::npos) return "";
  const std::vector<std::string> lines = absl::StrSplit(errors.substr(start), '\n');
  std::string place;
  for (const std::string& line : lines) {
    if (place.empty()) place = PascalPlace(line, sources);
  }
  // With the unit SysUtils, the error is an exception, and the next line names it.
  const std::string cause =
      lines[0].starts_with(numbered)
          ? RuntimeErrorMeaning(std::strtol(lines[0].c_str() + numbered.size(), nullptr, 10))
          : Printable(lines[std::min<std::size_t>(1, lines.size() - 1)], 120);
  return "stopped" + place + " with " + cause;
}

}  // namespace digitlab
