#include "bench/run/compile/diagnosis.h"

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>
#include <span>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_split.h"
#include "bench/run/compile/compile_advice.h"
#include "bench/run/compile/compiler_log.h"
#include "bench/run/compile/foreign_names.h"
#include "bench/run/compile/pascal.h"
#include "bench/run/compile/pasted_text.h"
#include "bench/run/source/source_scan.h"
#include "common/text/text_format.h"
#include "common/text/word_lists.h"

namespace digitlab {
namespace {

struct Sign {
  const char* text;
  const char* meaning;
};

std::string MeaningOf(const std::string& text, std::span<const Sign> signs) {
  for (const Sign& sign : signs) {
    if (absl::StrContains(text, sign.text)) return sign.meaning;
  }
  return "";
}

std::vector<std::string> LinesOf(const std::string& text) {
  return absl::StrSplit(text, '\n', absl::SkipWhitespace());
}

// The rest of the last line that holds `mark`.
std::string RestOfLine(const std::string& text, const std::string& mark) {
  const std::size_t at = text.rfind(mark);
  if (at == std::string::npos) return "";
  return text.substr(at + mark.size(), text.find('\n', at) - at - mark.size());
}

// The number that directly follows `mark`, or 0.
std::size_t NumberAfter(const std::string& line, const std::string& mark) {
  return std::strtoul(RestOfLine(line, mark).c_str(), nullptr, 10);
}

// The innermost line of the sources in a sanitizer's or Python's list of calls, with its code.
std::string PlaceIn(const std::string& report, const Sources& sources) {
  std::vector<std::string> lines = LinesOf(report);
  if (sources.language == Language::kPython) std::ranges::reverse(lines);
  for (const std::string& line : lines) {
    if (const auto named = LineNamedIn(line, sources)) return LineWithCode(*named, sources);
  }
  return "";
}

std::string PythonAdvice(const std::string& traceback, const std::string& error) {
  if (absl::StrContains(traceback, "_multiprocessing.SemLock")) {
    return "the pools, queues and locks of multiprocessing need shared memory, which a judge does "
           "not give: do the work in one process";
  }
  if (error.starts_with("EOFError"))
    return "it asks for more lines than the input has: remove any input() that only waits for "
           "Enter";
  if (error.starts_with("ValueError: invalid literal for int") &&
      absl::StrContains(RestOfLine(error, ": '"), " ")) {
    return "the numbers share one line: read them with input().split()";
  }
  const bool unknown = error.starts_with("NameError") || error.starts_with("ModuleNotFoundError");
  return unknown ? ForeignPythonAdvice(QuotedName(error)) : "";
}

std::string PythonCrash(const std::string& errors, const Sources& sources) {
  const std::size_t start = errors.rfind("Traceback (most recent call last):");
  if (start == std::string::npos) return "";
  const std::string traceback = errors.substr(start);
  const std::string error = LinesOf(traceback).back();
  const std::string place = PlaceIn(traceback, sources);
  const std::string advice = PythonAdvice(traceback, error);
  return "stopped at " + (place.empty() ? "an unknown line" : place) + " with " +
         Printable(error, 120) + (advice.empty() ? "" : "; " + advice);
}

std::string PascalAdvice(const std::string& log, const Sources& sources) {
  std::string error = PascalCompileFailure(log);
  const SourceLine line{0, NumberAfter(log.substr(0, log.find(')')), ".pas(")};
  if (std::string pasted = PastedCharacterAdvice(ScannedSources(sources), line); !pasted.empty())
    return pasted;
  const std::string unit = RestOfLine(error, "Can't find unit ");
  if (IsAmong(absl::AsciiStrToLower(unit.substr(0, unit.find(' '))),
              "windows wincrt wingraph windos")) {
    error += "; it exists only on Windows: remove it, and what uses it";
  }
  return error;
}

std::string SignalMeaning(int signal) {
  switch (signal) {
    case SIGSEGV:
    case SIGBUS:
      return "touched memory that is not its own: look for an index out of range, a huge local "
             "array or endless recursion";
    case SIGFPE:
      return "divided by zero, with / or %";
    case SIGTRAP:  // On arm64, for both.
      return "reached code that cannot run: look for a division by zero, or a function that ends "
             "without a return";
    case SIGILL:
      return "reached code that cannot run: look for a function that ends without a return";
    case SIGABRT:
      return "aborted: look for a write past the end of an array";
    default:
      return "was ended by a signal";
  }
}

}  // namespace

std::string CompileFailure(const std::string& log, const Sources& sources) {
  if (sources.language == Language::kPascal) return PascalAdvice(log, sources);
  for (const auto advise : {ForeignCodeAdvice, LibraryNameAdvice}) {
    if (std::string advice = advise(log, sources); !advice.empty()) return advice;
  }
  constexpr std::array<Sign, 2> kSigns = {{
      {"undefined reference to `main'", "there is no main function"},
      {"relocation truncated", "the global arrays take over 2 GB of memory: make them smaller"},
  }};
  if (std::string meaning = MeaningOf(log, kSigns); !meaning.empty()) return meaning;
  const std::string stem = kProgramStem;
  std::size_t number = NumberAfter(log, stem + ".py\", line ");
  const std::vector<std::string> lines = LinesOf(log);
  std::string error = lines.empty() ? "the compiler failed without a message" : lines.back();
  for (const std::string& line : number == 0 ? lines : std::vector<std::string>()) {
    // An error inside a library comes after the line of the program that led to it.
    for (const std::string& mark : {stem + ".cpp:", stem + ".c:"}) {
      if (line.starts_with(mark)) number = NumberAfter(line, mark);
    }
    const std::size_t at = std::min(line.find("error: "), line.find("undefined reference"));
    if (at == std::string::npos) continue;
    error = line.substr(line[at] == 'e' ? at + std::strlen("error: ") : at);
    break;
  }
  return (number == 0 ? "" : absl::StrCat("line ", number, ": ")) + Printable(error, 160);
}

std::string CompilerBreakdown(const RunResult& run, double cpu_seconds) {
  constexpr const char* kNoMemory =
      "the compiler ran out of memory: look for a huge array with a starting value";
  constexpr const char* kKilled =
      "the compiler was killed before it finished, as happens when the machine runs out of memory: "
      "judge the program again, and if that fails too, look for a huge array with a starting value";
  constexpr std::array<Sign, 6> kSigns = {{
      {"out of memory allocating", kNoMemory},
      {"memory exhausted", kNoMemory},
      {"File size limit exceeded",
       "the compiled program is too large: look for a huge array with a starting value"},
      {"signal terminated program", kKilled},
      {"terminated with signal", kKilled},
      {"internal compiler error",
       "the compiler crashed: look for a very long expression, or a huge array with a starting "
       "value"},
  }};
  if (run.stop == Stop::kMemory) return kNoMemory;
  if (run.stop == Stop::kDisk) return MeaningOf("File size limit exceeded", kSigns);
  if (run.stop != Stop::kNone || run.signal == SIGXCPU) {
    return absl::StrFormat(
        "the compiler did not finish within its time limit of %g s: look for an endless "
        "template, constant expression or #include",
        cpu_seconds);
  }
  return run.signal != 0 ? kKilled : MeaningOf(run.errors, kSigns);
}

bool MayDependOnTheStandard(const std::string& log) {
  return !HasAny(log, {"ld returned", "fatal error"});
}

std::string CrashReason(const RunResult& run, const Sources& sources) {
  if (run.signal == 0) {
    if (std::string pascal = PascalCrash(run.errors, sources); !pascal.empty()) return pascal;
    if (std::string python = PythonCrash(run.errors, sources); !python.empty()) return python;
    const std::vector<std::string> lines = LinesOf(run.errors);
    return absl::StrCat("ended with exit status ", run.exit_status, ", where a judge expects 0",
                        lines.empty() ? ": end main with return 0"
                                      : ", after printing '" + Printable(lines.back(), 100) + "'");
  }
  std::string meaning = SignalMeaning(run.signal);
  if (const std::string claim = RestOfLine(run.errors, "Assertion "); !claim.empty()) {
    meaning = "aborted: assertion " + Printable(claim.substr(0, claim.rfind('.')), 100);
  } else if (const std::string type = RestOfLine(run.errors, "an instance of "); !type.empty()) {
    meaning = "threw " + Printable(type, 60) + ", which nothing caught";
  }
  return absl::StrCat(meaning, " (signal ", run.signal, ")");
}

bool RanOutOfMemory(const std::string& errors) {
  return HasAny(errors, {"instance of 'std::bad_alloc'", "\nMemoryError", "relocation truncated",
                         "AddressSanitizer: requested allocation size",
                         "AddressSanitizer: allocator is out of memory"});
}

std::string SanitizerFinding(const std::string& errors, const Sources& sources) {
  constexpr std::array<Sign, 11> kSigns = {{
      {"reached the end of a value-returning",
       "this function ends with no return: add one, or declare it void"},
      {"-param-overlap", "this copies between two parts of one text that overlap: use memmove"},
      {"stack-overflow",
       "the stack overflowed: make large arrays global, and check that "
       "recursion ends"},
      {"-buffer-", "an index is outside its array"},
      {"__n < this->size()", "an index is outside its vector"},
      {"__pos <= size()", "an index is outside its string"},
      {"!this->empty()", "the container is empty"},
      {"use-after-", "memory is used after it was given back"},
      {"double-free", "memory is given back twice"},
      {"AddressSanitizer: FPE", "a division by zero"},
      {"AddressSanitizer: SEGV", "a pointer or an index leads nowhere"},
  }};
  const std::size_t start =
      std::min(errors.find("ERROR: AddressSanitizer"), errors.find("runtime error: "));
  if (start == std::string::npos) return "";
  const std::string said = RestOfLine(errors, "runtime error: ");
  std::string finding = MeaningOf(said.empty() ? errors : said, kSigns);
  if (finding.empty()) finding = Printable(said, 100);
  const std::string place = PlaceIn(errors.substr(errors.rfind('\n', start) + 1), sources);
  return place.empty() ? "" : "at " + place + (finding.empty() ? "" : ": " + finding);
}

std::string StoppingPlace(const std::string& errors, const Sources& sources) {
  const std::size_t start = errors.find(kStoppedMark);
  return start == std::string::npos ? "" : PlaceIn(errors.substr(start), sources);
}

}  // namespace digitlab
