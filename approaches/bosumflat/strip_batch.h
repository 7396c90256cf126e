// The batches of `strips`: dealing one, adding up their counts, and collecting one's answers.
#pragma once

#include <cstddef>
#include <cstdint>
#include <numeric>
#include <vector>

#include "approaches/bosumflat/piles.h"
#include "approaches/bosumflat/strip_item.h"
#include "common/numbers.h"
#include "common/trace.h"

namespace {

constexpr std::size_t kBatch = 131'072;  // Its piles fit in the second-level cache.

struct SplitBatch {
  std::vector<Halves> halves;
  std::vector<std::uint16_t> strips;
};

struct Batch {
  Piles<Number, kStrips> cells;  // Each number's cell, until its answer takes its place.
  Numbers odd_counts = Numbers(kStripValues);
  Numbers even_counts = Numbers(kStripValues);
};

// Puts each number's cell into its strip's pile, and leaves in its place the slot that it took.
inline Batch Deal(const SplitBatch& split, Number* cells) {
  const std::size_t size = split.strips.size();
  Batch batch;
  for (std::size_t i = 0; i < size; ++i) {
    batch.cells.Expect(split.strips[i]);
    ++batch.odd_counts[split.halves[i].odd];
    ++batch.even_counts[split.halves[i].even];
  }
  batch.cells.MakeRoom();
  for (std::size_t i = 0; i < size; ++i) cells[i] = batch.cells.Put(split.strips[i], cells[i]);
  TRACE("strips dealt", size);
  return batch;
}

// The parts of an answer that lie outside its strip's table.
struct Totals {
  Totals() = default;
  explicit Totals(const std::vector<Batch>& batches) {
    Numbers odd_counts(kStripValues);
    for (const Batch& batch : batches) {
      for (int value = 0; value < kStripValues; ++value) {
        odd_counts[value] += batch.odd_counts[value];
        even_up_to[value] += batch.even_counts[value];
      }
    }
    std::partial_sum(even_up_to.begin(), even_up_to.end(), even_up_to.begin());
    for (std::size_t larger = 1; larger < kStripValues; ++larger)
      by_row[2 * larger] = by_row[2 * larger - 2] + odd_counts[larger - 1];
    TRACE("strips totals");
  }

  Numbers even_up_to = Numbers(kStripValues);  // How many even halves are at most this value.
  // What the earlier strips' tables counted for each row. A rising row starts with the number of
  // odd halves below its larger half.
  Numbers by_row = Numbers(2 * kStripValues);
};

// Replaces each number's slot by the answer that now lies there.
inline void Collect(const Batch& batch, Number* slots) {
  const Numbers answers = batch.cells.items;  // Copying in order brings it back into the cache.
  for (std::size_t i = 0; i < answers.size(); ++i) slots[i] = answers[slots[i]];
}

}  // namespace
