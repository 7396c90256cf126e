#include "approaches/bosumflat/problem/steps/scene.h"

#include <stdexcept>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "common/text/text_format.h"

namespace digitlab::bosumflat {

std::string PointName(std::size_t index) {
  constexpr std::size_t kLetters = 23;  // X and Y stand for any number.
  return index < kLetters ? std::string(1, static_cast<char>('A' + index))
                          : absl::StrCat("#", index + 1);
}

Cell NumberCell(std::int64_t value, Tone tone) { return {absl::StrCat(value), tone}; }

Scene::Scene(const Numbers& input) : answers(input.size()) {
  for (const Number number : input) halves.push_back(Split(number));
}

bool Scene::InRegion(std::size_t x, std::size_t y) const {
  return halves.at(x).odd < halves.at(y).even && halves[x].even > halves[y].odd;
}

Tones Scene::All(Tone tone) const { return Tones(halves.size(), tone); }

std::size_t Scene::FindMuted(const Tones& tones, std::int64_t odd, std::int64_t even) const {
  for (std::size_t i = 0; i < halves.size(); ++i) {
    if (tones[i] == Tone::kMuted && halves[i].odd == odd && halves[i].even == even) return i;
  }
  throw std::out_of_range("no number is left with these halves");
}

Frame& Scene::Draw(const std::string& caption, const Tones& tones) {
  Plane plane{.x_label = "odd half",
              .y_label = "even half",
              .width = kHalfLimit,
              .height = kHalfLimit,
              .lines = {{0, 0, kHalfLimit, kHalfLimit, Tone::kMuted}}};
  std::vector<Row> rows = {{.ruler = true}, {"odd"}, {"even"}, {"answer"}};
  for (std::size_t i = 0; i < halves.size(); ++i) {
    plane.points.push_back({static_cast<double>(halves[i].odd), static_cast<double>(halves[i].even),
                            PointName(i), tones[i]});
    AddColumn(rows, {{PointName(i)},
                     NumberCell(halves[i].odd, tones[i]),
                     NumberCell(halves[i].even, tones[i]),
                     answers[i] ? NumberCell(*answers[i]) : Cell{"?", Tone::kMuted}});
  }
  return Append({caption, rows, plane});
}

Frame& Scene::DrawArrival(std::size_t y, const std::string& caption, Tones& tones) {
  tones.at(y) = Tone::kActive;
  Frame& frame = Draw(caption, tones);
  tones[y] = Tone::kPlain;
  return frame;
}

Frame& Scene::DrawRegion(std::size_t x, const std::string& caption, Tones tones) {
  tones.at(x) = Tone::kActive;
  const double odd = halves[x].odd;
  const double even = halves[x].even;
  Frame& frame = Draw(caption, tones);
  Plane& plane = frame.plane.value();
  plane.regions.push_back({0, odd, even, kHalfLimit, Tone::kGood});
  plane.lines.push_back({0, odd, even, odd, Tone::kGood});
  plane.lines.push_back({even, odd, even, kHalfLimit, Tone::kGood});
  if (odd != even) plane.lines.push_back({odd, even, even, odd, Tone::kMuted});
  return frame;
}

Frame& Scene::DrawAnswer(std::size_t x, std::int64_t answer, const std::string& caption,
                         Tones tones) {
  answers.at(x) = answer;
  for (std::size_t y = 0; y < halves.size(); ++y) {
    if (InRegion(x, y)) tones[y] = Tone::kGood;
  }
  Frame& frame = DrawRegion(x, caption, tones);
  frame.rows.back().cells[x].tone = Tone::kActive;
  return frame;
}

void Scene::ShowUnknown(const TraceEvent& event) {
  std::string caption = "The approach reports " + Printable(event.name);
  if (!event.values.empty()) caption += ": " + Printable(absl::StrJoin(event.values, " "));
  if (!event.text.empty()) caption += " (" + Printable(event.text) + ")";
  Draw(caption + ".", All(Tone::kPlain));
}

std::string Scene::Question(std::size_t x) const {
  return absl::StrCat(PointName(x), " counts the points left of ", halves.at(x).even, " and above ",
                      halves.at(x).odd, ".");
}

std::string Scene::Correction(std::size_t x, std::int64_t answer) const {
  return absl::StrCat(PointName(x), InRegion(x, x) ? " is one of them" : " is not one of them",
                      ", so its answer is ", answer, ".");
}

void DrawSweepLine(Frame& frame, double odd) {
  frame.plane.value().lines.push_back({odd, 0, odd, kHalfLimit, Tone::kActive});
}

void AddRows(Frame& frame, const std::string& heading, const std::vector<Row>& rows) {
  frame.rows.push_back({heading});
  for (const Row& row : rows) {
    if (!row.cells.empty()) frame.rows.push_back(row);
  }
}

}  // namespace digitlab::bosumflat
