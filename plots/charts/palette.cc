#include "plots/charts/palette.h"

#include <array>

namespace digitlab {

Style StyleAt(std::size_t place) {
  // Okabe and Ito's set, with Paul Tol's indigo, wine and olive in place of its faint yellow.
  // Then a violet and a brown.
  constexpr std::array kColours = {"#D55E00", "#0072B2", "#009E73", "#CC79A7",
                                   "#E69F00", "#332288", "#56B4E9", "#222222",
                                   "#882255", "#999933", "#8E44E0", "#8C5A2B"};
  // Circle, square, triangle, diamond, inverted triangle, pentagon; then three of them hollow.
  constexpr std::array kMarkers = {7, 5, 9, 13, 11, 15, 6, 4, 8};
  return {kColours.at(place % kColours.size()), kMarkers.at(place % kMarkers.size())};
}

}  // namespace digitlab
