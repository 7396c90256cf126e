#include "bench/run/compile/suspects.h"

#include <algorithm>
#include <array>
#include <optional>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_replace.h"
#include "bench/run/compile/compiler_log.h"
#include "common/text/text_format.h"
#include "common/text/word_lists.h"

namespace digitlab {
namespace {

constexpr const char* kCopyFunctions = "strcpy strncpy strcat memcpy";

struct KnownWarning {
  const char* sign;
  const char* advice;  // $name is the name that the warning quotes, and $says all of its text.
  bool certain;
  bool harmful;
};

constexpr auto kKnownWarnings = std::to_array<KnownWarning>({
    {"no return statement",
     "the function $function has no return, which can crash or loop for ever: add one, or declare "
     "it void",
     true, true},
    {"control reaches end",
     "the function $function can reach its end with no return: add one there, or declare it void",
     false, true},
    {"is used uninitialized",
     "the variable $name is used before it is set: give it a starting value, such as 0", true,
     true},
    {"may be used uninitialized",
     "the variable $name may be used before it is set: give it a starting value, such as 0", false,
     true},
    {"*', but argument",
     "$says: scanf needs an & before a number, and the format that fits its type", false, true},
    {"expects argument of type",
     "$says: write %d for an int, %lld for a long long, %f for a double", false, true},
    {"expects a matching", "the format has more % signs than there are values after it", true,
     true},
    {"invokes undefined behavior",
     "this loop goes past the end of an array, or overflows a number: check its bounds", true,
     true},
    {"is above array bounds",
     "an index is past the end of its array: int a[5] has only a[0] to a[4]", false, true},
    {"division by zero", "this divides by zero", true, true},
    {"[-Woverflow]", "a number is too large for its type: use long long", false, false},
    {"[-Wreturn-local-addr]",
     "this returns a local variable's address, which is gone after the return: return a "
     "std::string or a std::vector",
     true, true},
    {"unsigned expression in '>= 0'",
     "an unsigned number, such as a size(), is never below 0, so this is always true: use an int",
     false, true},
    {"assignment used as truth value", "= sets a variable: to compare, write ==", false, false},
    {"empty body in an 'if'", "the ; after the condition ends the if: remove it", false, false},
    {"clause does not guard",
     "the indented lines after this one are not all inside it: add { }, or remove a stray ;", false,
     false},
    {"statement has no effect", "this statement changes nothing: look for a missing =", false,
     false},
    {"[-Wsequence-point]",
     "$name is changed and used in one expression, in an order that differs between compilers: "
     "split it in two",
     false, true},
});

std::optional<Suspect> FromWarning(const CompilerMessage& warning, const Sources& sources) {
  // FromCode has better words for the format of Windows.
  if (warning.line.number == 0 || absl::StrContains(warning.block, "%I64")) return std::nullopt;
  for (const KnownWarning& known : kKnownWarnings) {
    if (!absl::StrContains(warning.text, known.sign)) continue;
    const std::string says = Printable(warning.text.substr(0, warning.text.rfind(" [-W")));
    std::string name = QuotedName(warning.text);
    if (absl::StrContains(warning.block, "declared here") && warning.note_line.number > 0 &&
        warning.note_line != warning.line) {
      name += ", from " + LineName(warning.note_line, sources) + ",";
    }
    return Suspect{
        LineName(warning.line, sources) + ": " +
            absl::StrReplaceAll(
                known.advice, {{"$function", warning.function}, {"$name", name}, {"$says", says}}),
        known.certain, known.harmful};
  }
  return std::nullopt;
}

// As in strcpy(s + i, s + i + 1), or strcpy(&s[i], &s[i + 1]). Rows of a table do not overlap.
bool CopiesOntoItself(const ScannedSources& code, std::size_t call) {
  const auto array_at = [&](std::size_t at) {
    const bool address = code.At(at).Is("&");
    const SourceToken& name = code.At(address ? at + 1 : at);
    const SourceToken& next = code.At(address ? at + 2 : at + 1);
    return (address ? code.Spells(at + 2, {"["}) && !code.Spells(at + 4, {"]", "["})
                    : IsAmong(next.text, "+ , )"))
               ? name.text
               : "";
  };
  if (!code.At(call + 1).Is("(")) return false;
  std::size_t comma = call + 2;
  while (comma < call + 40 && !code.At(comma).Is(",")) ++comma;
  const std::string destination = array_at(call + 2);
  return !destination.empty() && destination == array_at(comma + 1);
}

std::optional<Suspect> FromCode(const ScannedSources& code, std::size_t at) {
  const SourceToken& token = code.At(at);
  if (token.kind == SourceToken::Kind::kText) {
    if (absl::StrContains(token.text, "%I64")) {
      return Suspect{
          "%I64d is not standard C++, and works only on Windows: write %lld, or %llu for %I64u",
          true, true};
    }
    const std::string command =
        absl::AsciiStrToLower(token.text.substr(0, token.text.find_first_of(" >")));
    if (code.Spells(at - 2, {"system", "("}) &&
        IsAmong(command, "pause cls color chcp title mode")) {
      return Suspect{"system(\"" + command +
                         "\") works only on Windows, and an online judge may refuse it: remove it",
                     true, false};
    }
  } else if (token.Is("strcpy") && CopiesOntoItself(code, at)) {
    return Suspect{
        "strcpy copies between two parts of one text, and garbles it where they overlap: write "
        "memmove(to, from, strlen(from) + 1)",
        true, true};
  } else if (token.Is("void") && code.Spells(at + 1, {"main", "("})) {
    return Suspect{
        "void main is not standard, and leaves the exit status to chance: write int main(), and "
        "end it with return 0",
        true, true};
  }
  return std::nullopt;
}

}  // namespace

std::vector<std::string> WarningFlags() {
  // Narrowing would be an error, though many compilers only warn of it.
  return {"-Wreturn-type",  "-Wuninitialized",  "-Wmaybe-uninitialized",
          "-Wformat",       "-Warray-bounds",   "-Wtype-limits",
          "-Wparentheses",  "-Wempty-body",     "-Wmisleading-indentation",
          "-Wunused-value", "-Wsequence-point", "-Wno-narrowing"};
}

std::vector<Suspect> FindSuspects(const ScannedSources& code, const std::string& warnings) {
  std::vector<Suspect> suspects;
  for (std::size_t at = 0; at < code.Tokens().size(); ++at) {
    if (std::optional<Suspect> suspect = FromCode(code, at)) {
      suspect->advice = LineName(code.At(at).line, code.Whole()) + ": " + suspect->advice;
      suspects.push_back(*suspect);
    }
  }
  for (const CompilerMessage& warning : ReadCompilerLog(warnings, code.Whole())) {
    if (const auto suspect = FromWarning(warning, code.Whole())) suspects.push_back(*suspect);
  }
  std::ranges::stable_sort(suspects, {}, [](const Suspect& suspect) {
    return std::pair(!suspect.harmful, !suspect.certain);
  });
  return suspects;
}

bool CopiesText(const ScannedSources& code) {
  return std::ranges::any_of(
      code.Tokens(), [](const SourceToken& token) { return IsAmong(token.text, kCopyFunctions); });
}

}  // namespace digitlab
