#include "bench/judge/homework/file_kind.h"

#include <algorithm>
#include <array>
#include <fstream>
#include <set>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_replace.h"
#include "approaches/problems.h"
#include "bench/export/export.h"
#include "bench/judge/homework/outline.h"
#include "common/os/own_files.h"
#include "common/statement.h"
#include "common/text/word_lists.h"

namespace digitlab {
namespace {

namespace fs = std::filesystem;

constexpr const char* kArchiveExtensions = ".zip .7z .rar .tar .gz .tgz .bz2 .xz .zst";

struct KnownKind {
  const char* extensions;
  Role role;
  const char* what;
};

// The text of these is never taken for a program.
constexpr std::array<KnownKind, 7> kKnownKinds = {{
    {".exe", Role::kInstead, "a Windows program, of which only the source can be judged"},
    {".doc .docx .odt .pdf .rtf .pages .pptx .gdoc", Role::kInstead,
     "a document, not a source file"},
    {".png .jpg .jpeg .gif .bmp .heic .webp .mp4 .mov", Role::kInstead,
     "a picture, not a source file"},
    {".url .lnk .webloc", Role::kInstead, "a shortcut, not the file that it leads to"},
    {".java .jar .cs .js .rs .go .kt .sb3 .ipynb", Role::kInstead,
     "a language other than C, C++, Pascal and Python"},
    {".cbp .sln .vcxproj .dev .lpi .layout .depend", Role::kOther, "a project file, with no code"},
    {".md .csv .xlsx .ods .json .xml .in .out .ok .ans .secret .log .o .obj .ii .d .pdb .cmake",
     Role::kOther, "not a program"},
}};

const KnownKind* KnownKindOf(const fs::path& path) {
  const std::string extension = LowerExtension(path);
  for (const KnownKind& kind : kKnownKinds) {
    if (IsAmong(extension, kind.extensions)) return &kind;
  }
  return nullptr;
}

bool IsWhole(const std::string& text, Language language) {
  if (language == Language::kPython) {
    return HasAny(text, {"print", "write", "__name__"}) || !HasAny(text, {"def "});
  }
  if (language != Language::kPascal) return DefinesMain(text);
  const std::string lower = absl::AsciiStrToLower(text);
  return HasAny(lower, {"end."}) &&
         !(HasAny(lower, {"unit "}) && HasAny(lower, {"implementation"}));
}

bool IsSurelyCpp(const std::string& text) {
  return HasAny(text, {"<iostream>", "<fstream>", "<cstdio>", "<bits/stdc++.h>"});
}

std::optional<Language> LanguageOfText(const std::string& text) {
  if (text.find('\0') != std::string::npos) return std::nullopt;
  if (HasAny(text, {"#include", "# include"}) && DefinesMain(text)) {
    // Nearly all of C is also C++, except for this.
    const bool only_c = HasAny(text, {"= malloc", "=malloc", "= calloc", "=calloc"});
    return only_c && !IsSurelyCpp(text) ? Language::kC : Language::kCpp;
  }
  const std::string lower = absl::AsciiStrToLower(text);
  if (HasAny(lower, {"begin"}) && HasAny(lower, {"write(", "writeln(", "write (", "writeln ("}) &&
      IsWhole(text, Language::kPascal) && HasAny(lower, {":=", "var"})) {
    return Language::kPascal;
  }
  if (HasAny(text, {"print(", ".write("}) && HasAny(text, {"input(", "sys.stdin", "open("}) &&
      !HasAny(text, {"#include", ";\n}", ";\r\n}"})) {
    return Language::kPython;
  }
  return std::nullopt;
}

std::size_t FingerprintOf(const std::string& text, Language language) {
  const bool c_family = language == Language::kC || language == Language::kCpp;
  return std::hash<std::string>()(c_family ? OutlineOf(text).code
                                           : absl::StrReplaceAll(text, {{"\r", ""}}));
}

std::set<std::size_t> StarterFingerprints() {
  std::set<std::size_t> fingerprints;
  for (const Problem& problem : AllProblems()) {
    for (const Io io : {Io::kConsole, Io::kFiles}) {
      if (const absl::StatusOr<std::string> starter = ExportStarter(problem, io); starter.ok()) {
        fingerprints.insert(FingerprintOf(*starter, Language::kCpp));
      }
    }
    if (const absl::StatusOr<std::string> lab = ExportLab(problem); lab.ok()) {
      fingerprints.insert(FingerprintOf(*lab, Language::kCpp));
    }
  }
  return fingerprints;
}

// By its opening comment, so that one that a student renamed or mended is known too.
bool IsPackReferee(const std::string& text) {
  return std::ranges::any_of(AllProblems(), [&](const Problem& problem) {
    const std::optional<std::string> referee = ProblemAsset(problem, "referee.cc");
    return referee && text.starts_with(referee->substr(0, referee->find_first_of(".\n")));
  });
}

// Whether the text could be a whole program in the language that its extension names.
bool FitsExtension(const std::string& text, Language named) {
  if (named == Language::kPython) return HasAny(text, {"print(", ".write("});
  return IsWhole(text, named) && (named != Language::kC || !IsSurelyCpp(text));
}

FileKind KindOfSource(const std::string& text, std::optional<Language> named) {
  FileKind kind{.language = named};
  if (!named || !FitsExtension(text, *named)) {
    const std::optional<Language> seen = LanguageOfText(text);
    if (seen && seen != named) kind = {.language = seen, .by_text = true};
  }
  if (!kind.language) return kind;
  kind.role = IsWhole(text, *kind.language) ? Role::kProgram : Role::kFragment;
  kind.imports = LocalImports(text, *kind.language);
  kind.fingerprint = FingerprintOf(text, *kind.language);
  static const std::set<std::size_t> starters = StarterFingerprints();
  if (starters.contains(kind.fingerprint)) {
    kind.role = Role::kStarter;
    kind.what = "the starter, unchanged";
  }
  return kind;
}

std::string TextOfPage(const std::string& page) {
  std::string text;
  // Canvas puts a title, and the same as a heading, before the text.
  const std::size_t heading_end = absl::StrContains(page, "</title>") ? page.find("</h1>") : 0;
  for (std::size_t at = heading_end == std::string::npos ? 0 : heading_end; at < page.size();
       ++at) {
    if (page[at] != '<') {
      text += page[at];
      continue;
    }
    const std::string tag = page.substr(at + 1, page.find_first_of(" >", at) - at - 1);
    if (IsAmong(tag, "br br/ /p /div /pre /li")) text += '\n';
    at = std::min(page.find('>', at), page.size());
  }
  return absl::StrReplaceAll(text, {{"&lt;", "<"},
                                    {"&gt;", ">"},
                                    {"&amp;", "&"},
                                    {"&quot;", "\""},
                                    {"&#39;", "'"},
                                    {"&#039;", "'"},
                                    {"&#x27;", "'"},
                                    {"&apos;", "'"},
                                    {"&nbsp;", " "},
                                    {"\u00A0", " "}});
}

}  // namespace

bool IsWebPage(const fs::path& path) { return IsAmong(LowerExtension(path), ".html .htm"); }

absl::StatusOr<std::string> ReadTyped(const fs::path& path) {
  ASSIGN_OR_RETURN(std::string text, ReadSource(path));
  return IsWebPage(path) ? TextOfPage(text) : text;
}

std::string BareStem(const std::string& name) {
  if (name.empty()) return "";
  const std::size_t first = std::min(name.find_first_not_of('#'), name.size() - 1);
  const fs::path bare = name.substr(first, name.find_last_not_of("#~") + 1 - first);
  const fs::path stem = absl::StrContains(bare.extension().string(), ' ') ? bare : bare.stem();
  return IsAmong(LowerExtension(stem), ".cpp .cc .c .h .py .pas .tar .zip") ? stem.stem() : stem;
}

bool IsArchive(const fs::path& path) {
  if (IsAmong(LowerExtension(path), kArchiveExtensions)) return true;
  if (KnownKindOf(path) != nullptr) return false;  // A .docx is a zip too.
  std::string start(4, '\0');
  std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
  return start == "PK\3\4" || start == "Rar!" || start == "7z\xBC\xAF";
}

FileKind KindOfFile(const fs::path& path) {
  const std::string name = absl::AsciiStrToLower(path.filename().string());
  const std::optional<Language> named = LanguageOf(path);
  const bool referee = BareStem(name) == "referee";
  if (named == Language::kExecutable && !referee) return {Role::kExecutable, "", named};
  if (name.starts_with("~$") || IsAmong(name, "thumbs.db desktop.ini")) {
    return {Role::kClutter, "made by a tool"};
  }
  if (const KnownKind* known = KnownKindOf(path)) return {known->role, known->what};

  const absl::StatusOr<std::string> text = ReadTyped(path);
  if (referee || (text.ok() && IsPackReferee(*text))) {
    return {Role::kClutter, "the referee of our pack", named};
  }
  if (!text.ok()) return {named ? Role::kFragment : Role::kOther, "not a program", named};
  if (!named && absl::StrContains(text->substr(0, 1000), std::string(kSignature))) {
    return {Role::kClutter, "a report of ours"};
  }
  FileKind kind = KindOfSource(*text, named);
  kind.scratch = absl::StrContains(name, "tempcoderunnerfile") || name.ends_with("~") ||
                 name.ends_with("#") || IsAmong(LowerExtension(path), ".bak .orig .save .swp .tmp");
  if (kind.scratch && kind.role != Role::kProgram) {
    return {Role::kClutter, "an editor's scratch file", named};
  }
  if (kind.language) return kind;
  if (IsWebPage(path)) return {Role::kInstead, "a text with no program in it"};
  return {Role::kOther, IsHeader(path) ? "a header that no program includes" : "not a program"};
}

}  // namespace digitlab
