// A figure as gnuplot's input, and the way from there to files.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "common/model/status.h"

namespace digitlab {

inline constexpr int kFigureWidth = 1280;
// On a screen of 390 pixels, a note's type then has 11.
inline constexpr int kPhoneFigureWidth = 600;

// What every chart says about itself. All text may be a stranger's, except the name.
struct Heading {
  std::string name;  // The stem of its files.
  std::string title;
  std::string subtitle;             // How to read it.
  std::string footer;               // Where it was measured.
  std::vector<std::string> legend;  // Lines below the subtitle, which make the figure taller.
};

// A labelled vertical line, such as a limit.
struct Guide {
  double value = 0;
  std::string label;
};

// A number, or text from QuotedField.
struct DataCell {
  DataCell(double value = 0) : number(value) {}
  DataCell(std::string field) : text(std::move(field)) {}
  double number = 0;
  std::string text;
};

// One `index` of a figure's data file.
struct DataBlock {
  std::string about;
  std::string columns;
  std::vector<std::vector<DataCell>> rows;
};

// Made by plots/charts/line_chart.h or plots/charts/row_chart.h.
struct Figure {
  std::string name;
  std::string title;  // Also its alternative text in a page.
  int height = 0;     // In pixels.
  std::string commands;
  std::vector<DataBlock> blocks;
  bool markup = false;  // Whether gnuplot reads its "enhanced text".
  int width = kFigureWidth;
  std::vector<Figure> for_phones;  // A narrow drawing of the same chart, if it has one.
};

// The five files of each figure, by name.
absl::StatusOr<std::map<std::string, std::string>> RenderFigures(
    const std::vector<Figure>& figures);

// Those, and the NAME-phone.svg that the site shows on a narrow screen.
absl::StatusOr<std::map<std::string, std::string>> RenderFiguresForSite(
    const std::vector<Figure>& figures);

// CheckWritable, for each file of a figure in `folder` whose name has this start.
absl::Status CheckFigureFiles(const std::filesystem::path& folder, const std::string& start);

// By its extension.
bool IsFigureFile(const std::filesystem::path& file);

// A picture's signature, with the checksum of the script and data that drew it. Unlike the picture
// itself, it is the same with every gnuplot and font.
std::string PictureStamp(const std::string& picture);

// Writes NAME.svg, .png and .pdf for each figure, with the NAME.gp and .dat that draw them again.
// It saves them as SaveFiles does, and none unless every figure could be drawn.
absl::Status DrawFigures(const std::vector<Figure>& figures, const std::filesystem::path& folder);

// Says how to install gnuplot, if it is missing.
absl::Status CheckGnuplot();

}  // namespace digitlab
