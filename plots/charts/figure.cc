#include "plots/charts/figure.h"

#include <gnuplot-iostream.h>

#include <algorithm>
#include <array>
#include <boost/crc.hpp>
#include <cstdint>
#include <iomanip>
#include <locale>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "common/os/files.h"
#include "common/os/interrupt.h"
#include "common/os/own_files.h"
#include "common/os/process.h"
#include "common/text/text_format.h"
#include "plots/charts/text.h"

namespace digitlab {

// How gnuplot-iostream sends one cell.
std::ostream& operator<<(std::ostream& out, const DataCell& cell) {
  return cell.text.empty() ? out << cell.number : out << cell.text;
}

namespace {

constexpr std::array kFigureExtensions = {".gp", ".dat", ".svg", ".png", ".pdf"};
// What an edited script draws must not take the place of the original.
constexpr const char* kRedrawn = "-redrawn";
constexpr double kPixelsInAnInch = 144;
constexpr std::size_t kMaxFigureBytes = 100'000'000;

void SendData(const Figure& figure, Gnuplot& out) {
  out << "# " << kSignature << '\n' << std::defaultfloat << std::setprecision(7);
  int index = 0;
  for (const DataBlock& block : figure.blocks) {
    out << "# " << index++ << ": " << Printable(block.about) << "\n# " << block.columns << '\n';
    out.send1d(block.rows) << "\n\n";
  }
}

void SendScript(const Figure& figure, Gnuplot& out) {
  const char* markup = figure.markup ? "enhanced" : "noenhanced";
  // At these scales all the terminals draw a font of size N as N pixels high, and markers alike.
  out << absl::StrFormat(
      R"(# %1$s. Edit a copy of this script to change the figure.
# gnuplot %2$s.gp draws it again, beside the original.
reset
set encoding utf8; set micro
data = %3$s
set datafile commentschars '#e'  # Each block of data ends with an e.
set terminal svg size %4$d,%5$d dynamic %6$s font 'sans-serif,15' background '#FFFFFF' rounded
set output %7$s

%8$s
set output %7$s; replot
)",
      std::string(kSignature), Printable(figure.name), Quoted(figure.name + ".dat"), figure.width,
      figure.height, markup, Quoted(figure.name + kRedrawn + ".svg"), figure.commands);
  if (figure.width != kPhoneFigureWidth) {
    out << absl::StrFormat(
        R"(set terminal pngcairo size %1$d,%2$d %3$s font 'sans-serif,19' background '#FFFFFF' rounded \
  fontscale 0.75 pointscale 1.8 dashlength 0.8
set output %4$s; replot
set terminal pdfcairo size %5$gin,%6$gin %3$s font 'sans-serif,19' background '#FFFFFF' rounded \
  fontscale 0.375 pointscale 0.9 dashlength 0.8
set output %7$s; replot
)",
        figure.width, figure.height, markup, Quoted(figure.name + kRedrawn + ".png"),
        figure.width / kPixelsInAnInch, figure.height / kPixelsInAnInch,
        Quoted(figure.name + kRedrawn + ".pdf"));
  }
  out << "unset output\n";
}

// Into a file, not a pipe: a student can edit it, and gnuplot-iostream does not tell whether
// gnuplot succeeded.
absl::Status SendToFile(const Figure& figure, void (*send)(const Figure&, Gnuplot&),
                        const std::filesystem::path& path) {
  RETURN_IF_ERROR(WriteFile(path, ""));  // The library would throw if it could not be made.
  Gnuplot out(">" + path.string());
  out.imbue(std::locale::classic());
  send(figure, out);
  if (out.flush()) return absl::OkStatus();
  return EnvironmentFailure("cannot write " + Printable(path.string()) + "; is the disk full?");
}

std::uint32_t Crc32(const std::string& bytes) {
  boost::crc_32_type crc;
  crc.process_bytes(bytes.data(), bytes.size());
  return crc.checksum();
}

// A tEXt chunk: its length, its type, a keyword, the text, and the CRC of all but the length.
std::string PngComment(const std::string& text) {
  const auto big_endian = [](std::size_t number) {
    std::string bytes;
    for (const unsigned shift : {24U, 16U, 8U, 0U}) bytes += static_cast<char>(number >> shift);
    return bytes;
  };
  const std::string chunk = std::string("tEXtComment") + '\0' + text;
  return big_endian(chunk.size() - 4) + chunk + big_endian(Crc32(chunk));
}

bool IsWholeSvg(const std::string& svg) {
  return absl::StrContains(svg, "<svg") && absl::StrContains(svg, "</svg>");
}

absl::Status UnfinishedPicture() {
  return EnvironmentFailure("gnuplot left a picture unfinished; is the disk full?");
}

// Signs gnuplot's pictures, once they are seen to be whole.
absl::Status Stamp(std::string& svg, std::string& png, std::string& pdf,
                   const std::string& sources) {
  constexpr std::size_t kPngHeaderBytes = 33;
  if (png.size() <= kPngHeaderBytes || !png.ends_with("IEND\xAE\x42\x60\x82") || !IsWholeSvg(svg) ||
      !absl::StrContains(pdf, "%%EOF")) {
    return UnfinishedPicture();
  }
  const std::string stamp =
      absl::StrFormat("%s from %08x", std::string(kSignature), Crc32(sources));
  png.insert(kPngHeaderBytes, PngComment(stamp));
  svg.insert(svg.find("<svg"), "<!-- " + stamp + " -->\n");
  // A PDF counts its own bytes, so its date is blanked, and its stamp goes in the last few lines.
  if (const std::size_t date = pdf.find("/CreationDate ("); date != std::string::npos) {
    const std::size_t length = pdf.find(')', date) + 1 - date;
    pdf.replace(date, length, length, ' ');
  }
  pdf.insert(std::min(pdf.rfind("startxref"), pdf.size()), "% " + stamp + "\n");
  return absl::OkStatus();
}

absl::Status RunGnuplot(const std::vector<Figure>& figures, const std::filesystem::path& folder) {
  // One process draws them all, since it is slow to find its fonts. -d leaves ~/.gnuplot unread.
  std::vector<std::string> arguments = {"gnuplot", "-d"};
  for (const Figure& figure : figures) {
    RETURN_IF_ERROR(SendToFile(figure, SendData, folder / (figure.name + ".dat")));
    RETURN_IF_ERROR(SendToFile(figure, SendScript, folder / (figure.name + ".gp")));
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

absl::StatusOr<std::map<std::string, std::string>> RenderFigures(
    const std::vector<Figure>& figures) {
  std::map<std::string, std::string> files;
  if (figures.empty()) return files;
  RETURN_IF_ERROR(CheckGnuplot());
  const InterruptGuard guard;
  ASSIGN_OR_RETURN(const TempFolder drafts, TempFolder::Make());
  RETURN_IF_ERROR(RunGnuplot(figures, drafts.Path()));
  for (const Figure& figure : figures) {
    const std::string& name = figure.name;
    for (const std::string extension : kFigureExtensions) {
      const bool picture = extension != ".gp" && extension != ".dat";
      const std::string draft = absl::StrCat(name, picture ? kRedrawn : "", extension);
      auto text = ReadFile(drafts.Path() / draft, kMaxFigureBytes);
      if (!text.ok())
        return EnvironmentFailure(absl::StrCat("gnuplot did not draw ", name, extension));
      files[name + extension] = *std::move(text);
    }
    RETURN_IF_ERROR(Stamp(files[name + ".svg"], files[name + ".png"], files[name + ".pdf"],
                          files[name + ".gp"] + files[name + ".dat"]));
  }
  return files;
}

absl::StatusOr<std::map<std::string, std::string>> RenderFiguresForSite(
    const std::vector<Figure>& figures) {
  ASSIGN_OR_RETURN(auto files, RenderFigures(figures));
  std::vector<Figure> narrow;
  for (const Figure& figure : figures) {
    narrow.insert(narrow.end(), figure.for_phones.begin(), figure.for_phones.end());
  }
  if (narrow.empty()) return files;
  const InterruptGuard guard;
  ASSIGN_OR_RETURN(const TempFolder drafts, TempFolder::Make());
  RETURN_IF_ERROR(RunGnuplot(narrow, drafts.Path()));
  for (const Figure& figure : narrow) {
    ASSIGN_OR_RETURN(std::string svg,
                     ReadFile(drafts.Path() / (figure.name + kRedrawn + ".svg"), kMaxFigureBytes));
    if (!IsWholeSvg(svg)) return UnfinishedPicture();
    svg.insert(svg.find("<svg"), "<!-- " + std::string(kSignature) + " -->\n");
    files[figure.name + ".svg"] = std::move(svg);
  }
  return files;
}

absl::Status CheckFigureFiles(const std::filesystem::path& folder, const std::string& start) {
  std::error_code absent;
  for (const std::filesystem::path& file : std::filesystem::directory_iterator(folder, absent)) {
    if (file.filename().string().starts_with(start) && IsFigureFile(file)) {
      RETURN_IF_ERROR(CheckWritable(file));
    }
  }
  return absl::OkStatus();
}

bool IsFigureFile(const std::filesystem::path& file) {
  return std::ranges::count(kFigureExtensions, file.extension().string()) > 0;
}

std::string PictureStamp(const std::string& picture) {
  const std::size_t at = picture.find(kSignature);
  if (at == std::string::npos) return "";
  return picture.substr(at, kSignature.size() + std::string_view(" from 01234567").size());
}

absl::Status DrawFigures(const std::vector<Figure>& figures, const std::filesystem::path& folder) {
  if (figures.empty()) return absl::OkStatus();
  RETURN_IF_ERROR(CheckGnuplot());
  RETURN_IF_ERROR(PrepareFolder(folder));
  ASSIGN_OR_RETURN(const auto files, RenderFigures(figures));
  return SaveFiles(files, folder);
}

}  // namespace digitlab
