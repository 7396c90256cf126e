#include "plots/charts/figure.h"

#include <gnuplot-iostream.h>

#include <array>
#include <locale>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_format.h"
#include "common/os/files.h"
#include "common/os/own_files.h"
#include "common/os/process.h"
#include "common/text/text_format.h"
#include "plots/charts/canvas.h"

namespace digitlab {
namespace {

constexpr std::array kFigureExtensions = {".gp", ".dat", ".svg", ".png"};
// What a script draws is not signed, so it must not take the place of a picture that is.
constexpr const char* kRedrawn = "-redrawn";
constexpr std::size_t kMaxFigureBytes = 100'000'000;

std::string ScriptText(const Figure& figure) {
  // At these scales both terminals draw a font of size N as N pixels high, and markers alike.
  return absl::StrFormat(
      R"(# %1$s. Edit a copy of this script to change the figure.
# gnuplot %2$s.gp draws it again, beside the original.
reset
set encoding utf8
data = %3$s

set terminal svg size %4$d,%5$d dynamic noenhanced font 'sans-serif,10' background '#FFFFFF' rounded
set output %6$s
%8$s
set terminal pngcairo size %4$d,%5$d noenhanced font 'sans-serif,20' background '#FFFFFF' rounded \
  fontscale 0.75 pointscale 1.2 dashlength 0.8
set output %7$s
replot
unset output
)",
      std::string(kSignature), Printable(figure.name), Quoted(figure.name + ".dat"), kFigureWidth,
      figure.height, Quoted(figure.name + kRedrawn + ".svg"),
      Quoted(figure.name + kRedrawn + ".png"), figure.commands);
}

// Into a file, not a pipe: gnuplot-iostream does not tell whether gnuplot succeeded.
absl::Status WriteScript(const Figure& figure, const std::filesystem::path& path) {
  const std::string text = ScriptText(figure);
  {
    Gnuplot script(">" + path.string());
    script.imbue(std::locale::classic());
    script << text;
  }
  std::error_code error;
  if (file_size(path, error) == text.size()) return absl::OkStatus();
  return EnvironmentFailure("cannot write " + Printable(path.string()) + "; is the disk full?");
}

// Adds the signature to one of gnuplot's pictures, once it is seen to be whole.
absl::StatusOr<std::string> SignedPicture(std::string picture, std::string_view extension) {
  using std::string_view_literals::operator""sv;
  // A tEXt chunk: its length, its type, a keyword, the text, and the CRC of all but the length.
  constexpr auto kPngComment = "\0\0\0\x1BtEXtComment\0Written by digitlab\x82\x19\x30\x79"sv;
  static_assert(kPngComment.find(kSignature) != std::string_view::npos);
  constexpr std::size_t kPngHeaderBytes = 33;

  if (extension == ".png" && picture.size() > kPngHeaderBytes &&
      picture.ends_with("IEND\xAE\x42\x60\x82")) {
    return picture.insert(kPngHeaderBytes, kPngComment);
  }
  if (extension == ".svg" && absl::StrContains(picture, "<svg") &&
      absl::StrContains(picture, "</svg>")) {
    return picture.insert(picture.find("<svg"), "<!-- " + std::string(kSignature) + " -->\n");
  }
  return EnvironmentFailure("gnuplot left a picture unfinished; is the disk full?");
}

absl::Status RunGnuplot(const std::vector<Figure>& figures, const std::filesystem::path& folder) {
  // One process draws them all, since it is slow to find its fonts. -d leaves ~/.gnuplot unread.
  std::vector<std::string> arguments = {"gnuplot", "-d"};
  for (const Figure& figure : figures) {
    RETURN_IF_ERROR(WriteFile(folder / (figure.name + ".dat"),
                              "# " + std::string(kSignature) + "\n" + figure.data));
    RETURN_IF_ERROR(WriteScript(figure, folder / (figure.name + ".gp")));
    arguments.push_back("./" + figure.name + ".gp");
  }
  ASSIGN_OR_RETURN(
      const ProcessResult result,
      RunProcess({.arguments = arguments, .folder = folder, .environment = {"LC_ALL=C.UTF-8"}}));
  if (result.exit_status == 0) return absl::OkStatus();
  std::string errors = result.errors;
  absl::RemoveExtraAsciiWhitespace(&errors);
  return EnvironmentFailure("gnuplot failed: " + Printable(errors, 400));
}

}  // namespace

absl::Status CheckGnuplot() {
  if (FindOnPath("gnuplot")) return absl::OkStatus();
  return EnvironmentFailure(
      "gnuplot draws the figures, and it is not installed; on Debian or Ubuntu: "
      "sudo apt-get install gnuplot-nox");
}

absl::Status DrawFigures(const std::vector<Figure>& figures, const std::filesystem::path& folder) {
  if (figures.empty()) return absl::OkStatus();
  RETURN_IF_ERROR(CheckGnuplot());
  RETURN_IF_ERROR(PrepareFolder(folder));
  ASSIGN_OR_RETURN(const TempFolder drafts, TempFolder::Make());
  RETURN_IF_ERROR(RunGnuplot(figures, drafts.Path()));

  std::vector<std::pair<std::filesystem::path, std::string>> files;
  for (const Figure& figure : figures) {
    for (const std::string extension : kFigureExtensions) {
      const std::string name = figure.name + extension;
      RETURN_IF_ERROR(CheckReplaceable(folder / name));
      const bool picture = extension == ".svg" || extension == ".png";
      const std::string draft = picture ? figure.name + kRedrawn + extension : name;
      auto text = ReadFile(drafts.Path() / draft, kMaxFigureBytes);
      if (!text.ok()) return EnvironmentFailure("gnuplot did not draw " + name);
      if (picture) text = SignedPicture(*text, extension);
      RETURN_IF_ERROR(text.status());
      files.emplace_back(folder / name, *std::move(text));
    }
  }
  for (const auto& [path, text] : files) RETURN_IF_ERROR(WriteOwnFile(path, text));
  return absl::OkStatus();
}

}  // namespace digitlab
