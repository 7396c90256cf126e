// The vector half of `strips`: splitting a batch, and the table for one strip.
// Highway includes this once for every instruction set, which is why the guard toggles.
#if defined(BOSUMFLAT_STRIP_TABLE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BOSUMFLAT_STRIP_TABLE_INL_H
#undef BOSUMFLAT_STRIP_TABLE_INL_H
#else
#define BOSUMFLAT_STRIP_TABLE_INL_H
#endif

#include <hwy/highway.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "approaches/bosumflat/fast_split.h"
#include "approaches/bosumflat/strip_batch.h"
#include "common/numbers.h"
#include "common/trace.h"

HWY_BEFORE_NAMESPACE();
namespace {
namespace HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr unsigned kPairCells = 2 * kRowLanes;  // A rising row, and then a falling one.

// The CPU fetches memory in lines of this many bytes, each at an address that is a multiple of it.
// A table that starts on a line has no row lying across two, and hn::Load needs such a start.
constexpr std::size_t kLineBytes = 64;

// A std::vector may start anywhere in a line, so skip ahead to where the next line starts.
template <typename Count>
Count* FirstLineStart(std::vector<Count>& room) {
  const auto address = reinterpret_cast<std::uintptr_t>(room.data());
  const std::size_t bytes_to_skip = (kLineBytes - address % kLineBytes) % kLineBytes;
  return room.data() + bytes_to_skip / sizeof(Count);
}

// The one part of dealing that vectors speed up.
inline SplitBatch SplitAll(const Number* numbers, std::size_t size, Number* cells) {
  SplitBatch split{std::vector<Halves>(size), std::vector<std::uint16_t>(size)};
  for (std::size_t i = 0; i < size; ++i) {
    const Halves halves = FastSplit(numbers[i]);
    split.halves[i].odd = halves.odd;
    split.halves[i].even = halves.even;
    split.strips[i] = StripOf(halves);
    cells[i] = CellOf(halves);
  }
  return split;
}

// A number counts from its own lane on if it falls, and from the next lane on if it rises.
template <typename Count>
struct LaneOnes {
  constexpr LaneOnes() {
    for (unsigned own = 0; own < kRowLanes; ++own) {
      for (unsigned lane = own; lane < kRowLanes; ++lane) {
        rows[own][lane] = lane > own;
        rows[kRowLanes + own][lane] = 1;
      }
    }
  }
  // NOLINTNEXTLINE(modernize-avoid-c-arrays): C++14.
  alignas(kLineBytes) Count rows[kPairCells][kRowLanes] = {};
};

// Once made, a number's cell holds how many numbers of the other kind in this strip enclose it.
template <typename Count>
class StripTable {
 public:
  StripTable(std::vector<Batch>& batches, int strip)
      : batches_(batches), strip_(strip), rows_(2 * kStripValues - FirstRow(strip)) {
    for (Batch& batch : batches) {
      for (const Number cell : batch.cells.At(strip)) Add(cell);
    }
    for (std::size_t lane = 0; lane < kRowLanes; lane += hn::Lanes(Tag())) SumDown(lane);
    TRACE("strip summed", strip_, rows_);
  }

  // Replaces each cell in the strip's piles by its answer, and then adds the strip to the totals.
  void Answer(Totals& totals) {
    // What a rising number takes off: the even halves up to its smaller half, and itself.
    std::array<Number, kPairCells> less{};
    for (int lane = 0; lane < kStripSteps; ++lane)
      less[lane] = totals.even_up_to[strip_ * kStripSteps + lane] + 1;
    Number* earlier = &totals.by_row[FirstRow(strip_)];
    for (Batch& batch : batches_) {
      batch.cells.FetchAfter(strip_);
      for (Number& item : batch.cells.At(strip_)) {
        const Number cell = item;
        item = cells_[cell] + earlier[cell / kRowLanes] - less[cell % kPairCells];
        TRACE("strip answer", strip_, cell, cells_[cell], item);
      }
    }
    for (std::size_t row = 0; row < rows_; ++row)
      earlier[row] += cells_[row * kRowLanes + kStripSteps];
  }

 private:
  using Tag = hn::CappedTag<Count, kRowLanes>;

  HWY_INLINE void Add(Number cell) {
    static constexpr LaneOnes<Count> kOnes;
    const Count* ones = kOnes.rows[cell % kPairCells];
    Count* row = cells_ + cell / kRowLanes * kRowLanes;
    for (std::size_t at = 0; at < kRowLanes; at += hn::Lanes(Tag()))
      hn::Store(hn::Load(Tag(), row + at) + hn::Load(Tag(), ones + at), Tag(), row + at);
    TRACE("strip add", strip_, cell);
  }

  // From the largest half down, for a vector of lanes. Each row gets the other kind's sum: with the
  // same larger half for a rising row, and without it for a falling one.
  void SumDown(std::size_t lane) {
    auto rising = hn::Zero(Tag());
    auto falling = hn::Zero(Tag());
    for (std::size_t pair = rows_ / 2; pair-- > 0;) {
      Count* rising_row = cells_ + pair * kPairCells + lane;
      Count* falling_row = rising_row + kRowLanes;
      falling += hn::Load(Tag(), falling_row);
      hn::Store(rising, Tag(), falling_row);
      rising += hn::Load(Tag(), rising_row);
      hn::Store(falling, Tag(), rising_row);
    }
  }

  std::vector<Batch>& batches_;
  int strip_;
  std::size_t rows_;
  // One line more than the table needs, to make up for what FirstLineStart skips.
  std::vector<Count> room_ = std::vector<Count>(rows_ * kRowLanes + kLineBytes / sizeof(Count));
  Count* cells_ = FirstLineStart(room_);
};

// Narrow counters halve the table, for as long as they cannot overflow.
inline void SweepStrip(std::vector<Batch>& batches, int strip, Totals& totals) {
  std::size_t size = 0;
  for (Batch& batch : batches) size += batch.cells.At(strip).size();
  if (size > UINT16_MAX) {
    StripTable<Number>(batches, strip).Answer(totals);
  } else if (size > 0) {
    StripTable<std::uint16_t>(batches, strip).Answer(totals);
  }
}

}  // namespace HWY_NAMESPACE
}  // namespace
HWY_AFTER_NAMESPACE();

#endif
