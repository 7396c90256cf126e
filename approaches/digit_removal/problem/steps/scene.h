// The frames of one run, as they are drawn, and the rows that every approach's pictures share.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "common/model/story.h"
#include "common/numbers.h"

namespace digitlab::digit_removal {

using Rows = std::vector<Row>;

inline constexpr ValueRange kAnyLength = {1, 9};
inline constexpr ValueRange kAnyPlace = {0, 8};

class Scene : public Story {
 public:
  explicit Scene(const Numbers& input) : input_(input), results_(input.size()) {}

  const Numbers& Input() const { return input_; }
  std::string Digits(std::size_t index) const { return std::to_string(input_.at(index)); }
  ValueRange AnyIndex() const { return {0, std::ssize(input_) - 1}; }
  void SetResult(std::size_t index, std::string result) { results_.at(index) = std::move(result); }

  // An operation is one piece of arithmetic, comparison, look-up or copy, on one value or on a
  // whole vector. Running a loop, and fetching a number or storing its result, are free.
  void Add(std::string caption, Rows rows, std::int64_t operations);

  // The same, under the part of the queue that holds this number.
  void AddFor(std::size_t index, std::string caption, const Rows& rows, std::int64_t operations);

  // Ends with the whole queue and its results.
  std::vector<Frame> Finish(std::string caption) &&;

 private:
  Rows QueueRows(std::size_t first, std::size_t end, std::size_t active) const;

  const Numbers& input_;
  std::vector<std::string> results_;  // Empty until known.
};

// A cell for each character, with blanks made visible.
Row CharacterRow(std::string label, const std::string& text, Tone tone = Tone::kPlain);

// Gives a tone to those of the cells from `first` up to `end` that exist.
Row Toned(Row row, std::size_t first, std::size_t end, Tone tone);

// A number's digits under their places, with one place picked out.
Rows DigitRows(const std::string& digits, std::size_t place, Tone tone);

// The same, over the statement's count from 1 to index + 1, a row for each time round.
Rows CountingRows(const std::string& digits, std::size_t index, std::size_t place);

std::unique_ptr<Illustrator> IllustrateNumbers(Scene& scene);
std::unique_ptr<Illustrator> IllustrateLanes(Scene& scene);
std::unique_ptr<Illustrator> IllustrateText(Scene& scene);

}  // namespace digitlab::digit_removal
