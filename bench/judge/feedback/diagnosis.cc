#include "bench/judge/feedback/diagnosis.h"

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

struct Sign {
  const char* text;
  const char* meaning;
};

template <std::size_t kCount>
std::string MeaningOf(const std::string& text, const std::array<Sign, kCount>& signs) {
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

// "line 12 (a[i] = 0;)", if this line of a report names a place in the sources.
std::string PlaceIn(const std::string& report_line, const Sources& sources) {
  for (const SourceText& file : sources.files) {
    const std::string mark = sources.language == Language::kPython ? "\", line " : ":";
    const std::size_t number = NumberAfter(report_line, "program/" + file.name + mark);
    const std::vector<std::string> lines =
        number == 0 ? std::vector<std::string>() : absl::StrSplit(file.text, '\n');
    if (number == 0 || number > lines.size()) continue;
    const std::string code(absl::StripAsciiWhitespace(lines[number - 1]));
    const std::string of = &file == &sources.files.front() ? "" : " of " + Printable(file.name);
    // A comment is no part of the fault, and may hold a name.
    const std::string comment = sources.language == Language::kPython ? " #" : "//";
    const std::string bare(absl::StripAsciiWhitespace(code.substr(0, code.find(comment))));
    return absl::StrCat("line ", number, of, " (", Printable(bare, 70), ")");
  }
  return "";
}

std::string PythonCrash(const std::string& errors, const Sources& sources) {
  const std::size_t start = errors.rfind("Traceback (most recent call last):");
  if (start == std::string::npos) return "";
  const std::vector<std::string> lines = LinesOf(errors.substr(start));
  std::string place = "an unknown line";
  for (const std::string& line : lines) {
    if (std::string found = PlaceIn(line, sources); !found.empty()) place = std::move(found);
  }
  return "stopped at " + place + " with " + Printable(lines.back(), 120);
}

std::string SignalMeaning(int signal) {
  switch (signal) {
    case SIGSEGV:
    case SIGBUS:
      return "touched memory that is not its own: look for an index out of range, a huge local "
             "array or endless recursion";
    case SIGFPE:
      return "divided by zero, with / or %";
    case SIGILL:
    case SIGTRAP:
      return "reached code that cannot run: look for a function that ends without a return";
    case SIGABRT:
      return "aborted: look for a write past the end of an array";
    default:
      return "was ended by a signal";
  }
}

}  // namespace

std::string CompileFailure(const std::string& log) {
  constexpr std::array<Sign, 5> kSigns = {{
      {"undefined reference to `main'", "there is no main function"},
      {"relocation truncated", "the global arrays take over 2 GB of memory: make them smaller"},
      {"conio.h: No such", "<conio.h> exists only on Windows: remove it, and getch()"},
      {"indows.h: No such", "<windows.h> exists only on Windows: remove it"},
      {"stdafx.h: No such", "stdafx.h belongs to Visual Studio: remove its #include"},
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

bool MayDependOnTheStandard(const std::string& log) {
  return !absl::StrContains(log, "ld returned") && !absl::StrContains(log, "fatal error");
}

std::string CrashReason(const RunResult& run, const Sources& sources) {
  if (run.signal == 0) {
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
  constexpr std::array kSigns = {"instance of 'std::bad_alloc'", "\nMemoryError",
                                 "relocation truncated",
                                 "AddressSanitizer: requested allocation size",
                                 "AddressSanitizer: allocator is out of memory"};
  return std::ranges::any_of(kSigns,
                             [&](const char* sign) { return absl::StrContains(errors, sign); });
}

std::string SanitizerFinding(const std::string& errors, const Sources& sources) {
  constexpr std::array<Sign, 9> kSigns = {{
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
  std::string finding = Printable(RestOfLine(errors, "runtime error: "), 100);
  if (finding.empty()) finding = MeaningOf(errors, kSigns);
  for (const std::string& line : LinesOf(errors.substr(errors.rfind('\n', start) + 1))) {
    const std::string place = PlaceIn(line, sources);
    if (!place.empty()) return "at " + place + (finding.empty() ? "" : ": " + finding);
  }
  return "";
}

}  // namespace digitlab
