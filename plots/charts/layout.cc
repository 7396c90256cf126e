#include "plots/charts/layout.h"

#include <algorithm>
#include <numeric>
#include <string_view>

#include "common/text/decode.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

double EmsOf(char32_t character) {
  const auto among = [character](std::u32string_view group) {
    return group.find(character) != std::u32string_view::npos;
  };
  if (among(U"iljI.,:;'| ·")) return 0.32;
  if (among(U"ftr-()/!")) return 0.40;
  if (among(U"mwMW%@…") || character > 0x2E80) return 1.0;
  if (among(U"×+=±~^<>#&") || (character >= 'A' && character <= 'Z')) return 0.78;
  return 0.63;
}

// Slots that touch, and so move as one.
struct Cluster {
  double start = 0;
  double extent = 0;
  double wished_starts = 0;  // Summed over its slots.
  int slots = 0;
};

}  // namespace

double TextWidth(const std::string& text, const Font& font) {
  double ems = 0;
  for (std::string_view rest = text; !rest.empty();) {
    const Character next = FirstCharacter(rest);
    ems += EmsOf(next.code);
    rest.remove_prefix(next.length);
  }
  return ems * font.size * (font.bold ? 1.13 : 1);
}

std::string Shortened(const std::string& text, const Font& font, double width) {
  std::string shown = Printable(text);
  for (std::size_t kept = DisplayWidth(shown); kept > 1 && TextWidth(shown, font) > width;) {
    shown = Printable(text, --kept);
  }
  return shown;
}

void SpreadOut(std::vector<Slot>& slots, double low, double high) {
  std::vector<std::size_t> order(slots.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t at) { return slots[at].centre; });

  std::vector<Cluster> clusters;
  for (const std::size_t at : order) {
    Cluster next{0, slots[at].extent, slots[at].centre - slots[at].extent / 2, 1};
    while (true) {
      next.start = std::max(low, std::min(next.wished_starts / next.slots, high - next.extent));
      if (clusters.empty() || clusters.back().start + clusters.back().extent <= next.start) break;
      const Cluster before = clusters.back();
      clusters.pop_back();
      next = {0, before.extent + next.extent,
              before.wished_starts + next.wished_starts - next.slots * before.extent,
              before.slots + next.slots};
    }
    clusters.push_back(next);
  }
  auto at = order.begin();
  for (Cluster& cluster : clusters) {
    for (int count = 0; count < cluster.slots; ++count) {
      Slot& slot = slots[*at++];
      slot.centre = cluster.start + slot.extent / 2;
      cluster.start += slot.extent;
    }
  }
}

}  // namespace digitlab
