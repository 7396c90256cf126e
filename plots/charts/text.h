// Text for gnuplot: made safe, and made to fit, since gnuplot neither wraps nor cuts it.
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

// The gnuplot words that choose this font.
std::string FontWords(const Font& font);

// A gnuplot string in which no command runs.
std::string Quoted(const std::string& text);

// The same where gnuplot reads markup, such as x^2: the text is shown as it is.
std::string QuotedInMarkup(const std::string& text);

// The same for a data file.
std::string QuotedField(const std::string& text, bool markup = false);

// In pixels, in DejaVu Sans: the widest of the fonts that a viewer is likely to choose.
double TextWidth(const std::string& text, const Font& font);

// Up to a quarter smaller, if that helps the text to fit.
Font Shrunk(const std::string& text, Font font, double width);

// Cut to `width`, with an ellipsis.
std::string Shortened(const std::string& text, const Font& font, double width);

// The whole text, in lines of at most `width`. There is always one.
std::vector<std::string> Wrapped(const std::string& text, const Font& font, double width);

}  // namespace digitlab
