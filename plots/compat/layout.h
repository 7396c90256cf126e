// The released plots/layout.h.
#pragma once

#include <algorithm>
#include <vector>

#include "plots/charts/text.h"

namespace digitlab {

struct Slot {
  double centre = 0;
  double extent = 0;
};

// Moves the slots along their line, as little as it can and keeping their order, until none
// overlaps another and all lie from `low` to `high`.
inline void SpreadOut(std::vector<Slot>& slots, double low, double high) {
  std::vector<Slot*> order;
  order.reserve(slots.size());
  for (Slot& slot : slots) order.push_back(&slot);
  std::ranges::stable_sort(order, {}, &Slot::centre);
  struct Cluster {  // Slots that touch, and so move as one.
    double start = 0;
    double extent = 0;
    double wished_starts = 0;
    int slots = 0;
  };
  std::vector<Cluster> clusters;
  for (const Slot* slot : order) {
    Cluster next{0, slot->extent, slot->centre - slot->extent / 2, 1};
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
      Slot& slot = **at++;
      slot.centre = cluster.start + slot.extent / 2;
      cluster.start += slot.extent;
    }
  }
}

}  // namespace digitlab
