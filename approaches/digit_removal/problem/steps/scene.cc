#include "approaches/digit_removal/problem/steps/scene.h"

#include <algorithm>
#include <utility>

#include "common/text/text_format.h"

namespace digitlab::digit_removal {
namespace {

constexpr std::size_t kQueueWindow = 4;  // As many nine-digit numbers as a picture has room for.

std::string Visible(char character) {
  if (character == ' ') return "␣";
  if (character == '\n') return "↵";
  if (character == '\0') return "·";
  return Printable({&character, 1});
}

}  // namespace

void Scene::Add(std::string caption, Rows rows, std::int64_t operations) {
  work += operations;
  Append({std::move(caption), std::move(rows)});
}

void Scene::AddFor(std::size_t index, std::string caption, const Rows& rows,
                   std::int64_t operations) {
  const std::size_t first = index / kQueueWindow * kQueueWindow;
  Rows all = QueueRows(first, std::min(first + kQueueWindow, input_.size()), index);
  // The heading also keeps the digits from lining up with a queue of the same length.
  if (!rows.empty()) all.push_back({"Number " + std::to_string(index + 1), {}});
  all.insert(all.end(), rows.begin(), rows.end());
  Add(std::move(caption), std::move(all), operations);
}

std::vector<Frame> Scene::Finish(std::string caption) && {
  Add(std::move(caption), QueueRows(0, input_.size(), input_.size()), 0);
  return std::move(frames);
}

Rows Scene::QueueRows(std::size_t first, std::size_t end, std::size_t active) const {
  Rows rows = {{"", {}, true}, {"numbers", {}}, {"results", {}}};
  for (std::size_t index = first; index < end; ++index) {
    const std::string& result = results_[index];
    AddColumn(rows, {{std::to_string(index + 1)},
                     {Digits(index), index == active ? Tone::kActive : Tone::kPlain},
                     result.empty() ? Cell{"?", Tone::kMuted} : Cell{result, Tone::kGood}});
  }
  return rows;
}

Row CharacterRow(std::string label, const std::string& text, Tone tone) {
  Row row{std::move(label), {}};
  for (const char character : text) row.cells.push_back({Visible(character), tone});
  return row;
}

Row Toned(Row row, std::size_t first, std::size_t end, Tone tone) {
  for (std::size_t at = first; at < std::min(end, row.cells.size()); ++at) {
    row.cells[at].tone = tone;
  }
  return row;
}

Rows DigitRows(const std::string& digits, std::size_t place, Tone tone) {
  Row places{"place", {}, true};
  for (std::size_t at = digits.size(); at-- > 0;) places.cells.push_back({std::to_string(at)});
  Row row = CharacterRow("digits", digits);
  if (place < digits.size()) row.cells[digits.size() - 1 - place].tone = tone;
  return {places, row};
}

Rows CountingRows(const std::string& digits, std::size_t index, std::size_t place) {
  Rows rows = DigitRows(digits, place, Tone::kActive);
  const std::size_t length = digits.size();
  for (std::size_t counted = 0; counted <= index; ++counted) {
    if (counted % length == 0) {
      rows.push_back({counted == 0 ? "count" : "wrap", std::vector<Cell>(length)});
    }
    rows.back().cells[length - 1 - counted % length] = {
        std::to_string(counted + 1), counted == index ? Tone::kActive : Tone::kMuted};
  }
  return rows;
}

}  // namespace digitlab::digit_removal
