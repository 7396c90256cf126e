// Making room for text. gnuplot would let one label lie over another, so the charts place them all.
#pragma once

#include <string>
#include <vector>

namespace digitlab {

struct Font {
  double size = 0;  // In pixels.
  const char* colour = "#222222";
  bool bold = false;
};

inline constexpr Font kTitleFont{30, "#111111", true};
inline constexpr Font kSubtitleFont{20, "#555555"};
inline constexpr Font kNameFont{21, "#222222", true};
inline constexpr Font kValueFont{21};
inline constexpr Font kTickFont{19, "#444444"};
inline constexpr Font kNoteFont{17, "#555555"};
inline constexpr Font kFooterFont{15, "#6B6B6B"};

// In pixels, in DejaVu Sans: the widest of the fonts that a viewer is likely to choose.
double TextWidth(const std::string& text, const Font& font);

// Cut to `width`, with an ellipsis.
std::string Shortened(const std::string& text, const Font& font, double width);

struct Slot {
  double centre = 0;
  double extent = 0;
};

// Moves the slots along their line, as little as it can and keeping their order, until none
// overlaps another and all lie from `low` to `high`.
void SpreadOut(std::vector<Slot>& slots, double low, double high);

}  // namespace digitlab
