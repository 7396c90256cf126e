#include "bench/run/compile/compile_advice.h"

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "bench/run/compile/compiler_log.h"
#include "bench/run/compile/foreign_names.h"
#include "bench/run/compile/pasted_text.h"
#include "common/text/word_lists.h"

namespace digitlab {
namespace {

CompilerMessage FirstError(const std::string& log, const Sources& sources) {
  for (const CompilerMessage& message : ReadCompilerLog(log, sources)) {
    if (message.is_error) return message;
  }
  return {};
}

std::string OnLine(SourceLine line, const Sources& sources, const std::string& advice) {
  return line.number == 0 || advice.empty() ? advice : LineName(line, sources) + ": " + advice;
}

std::string ForeignNameIn(const CompilerMessage& error, const ScannedSources& code) {
  const bool unknown = HasAny(
      error.text, {"not declared", "undeclared", "not been declared", "not name a type",
                   "unknown type", "not a member", "undefined reference", "implicit declaration",
                   "too many arguments to function 'long int random"});
  const std::string name = unknown ? QuotedName(error.text) : "";
  for (std::size_t at = 0; at < code.Tokens().size(); ++at) {
    const SourceToken& token = code.At(at);
    if (token.kind != SourceToken::Kind::kWord) continue;
    // The linker gives no line, and "unsigned __int64 x" gets an error that names only x.
    const bool suspect =
        token.line == error.line
            ? token.text == name || token.text.starts_with("_")
            : error.line.number == 0 &&
                  (token.text == name ||
                   (name == "main" && IsAmong(token.text, "_tmain wmain WinMain")));
    if (!suspect) continue;
    const std::string advice = ForeignNameAdvice(token.text, code.At(at + 1).Is("("));
    if (!advice.empty()) return OnLine(token.line, code.Whole(), advice);
  }
  // It may come through a macro, as in "#define ll __int64".
  return OnLine(error.line, code.Whole(), ForeignNameAdvice(name, false));
}

// The name that the first error is about, if the library or the language has taken it.
std::string TakenName(const CompilerMessage& error, const ScannedSources& code) {
  const bool in_library = HasAny(error.block, {"/usr/", "/include/c++/", "<built-in>"});
  if (in_library && HasAny(error.text, {"redeclared as different", "conflicting declaration",
                                        "conflicting types for", "redefinition of",
                                        "ambiguating new", "conflicts with a previous"})) {
    return QuotedName(error.text);
  }
  // An ambiguous call with none of the program's functions among the candidates is no clash.
  if (in_library && error.note_line.number > 0 && error.text.ends_with("is ambiguous"))
    return QuotedName(error.text);
  if (!HasAny(error.text, {"expected unqualified-id", "expected identifier"})) return "";
  // What the compiler met in place of a name was the value of a macro.
  constexpr const char* kMacros =
      "unix linux EOF NULL BUFSIZ INFINITY NAN INT_MAX INT_MIN UINT_MAX LONG_MAX LLONG_MAX "
      "RAND_MAX SIZE_MAX NAME_MAX LINE_MAX PATH_MAX M_PI M_E";
  for (const SourceToken& token : code.Tokens()) {
    if (token.line == error.line && IsAmong(token.text, kMacros)) return token.text;
  }
  return "";
}

}  // namespace

std::string ForeignCodeAdvice(const std::string& log, const Sources& sources) {
  const ScannedSources code(sources);
  CompilerMessage error = FirstError(log, sources);
  if (sources.language == Language::kPython) {
    for (const std::string& line : std::vector<std::string>(absl::StrSplit(log, '\n'))) {
      if (const auto named =
              LineNamedIn(absl::StrReplaceAll(line, {{"File \"", "program/"}}), sources))
        error.line = *named;
    }
  }
  if (std::string pasted = PastedCharacterAdvice(code, error.line); !pasted.empty()) return pasted;
  if (const std::size_t end = error.text.find(": No such file"); end != std::string::npos) {
    return OnLine(error.line, sources, ForeignHeaderAdvice(error.text.substr(0, end)));
  }
  if (absl::StrContains(error.text, "main' must return 'int'")) {
    return OnLine(error.line, sources,
                  "void main is not standard C++, and only Windows or old compilers take it: write "
                  "int main()");
  }
  return ForeignNameIn(error, code);
}

std::string LibraryNameAdvice(const std::string& log, const Sources& sources) {
  const CompilerMessage error = FirstError(log, sources);
  if (const std::string name = TakenName(error, ScannedSources(sources)); !name.empty()) {
    const bool elsewhere = error.note_line.number > 0 && error.note_line != error.line;
    return OnLine(error.line, sources,
                  "the library already uses the name " + name + ": rename yours" +
                      (elsewhere ? ", from " + LineName(error.note_line, sources) + " on," : "") +
                      " to something like my_" + absl::AsciiStrToLower(name));
  }
  const std::string name = QuotedName(error.text);
  const std::string header = HeaderThatDeclares(name);
  if (header.empty() || !HasAny(error.text, {"was not declared", "is not a member of 'std'"}) ||
      absl::StrContains(error.text, "did you mean 'std::")) {
    return "";
  }
  return OnLine(error.line, sources,
                name + " needs a header, which some compilers add by themselves: write #include <" +
                    header + "> at the top");
}

}  // namespace digitlab
