#include "approaches/bosumflat/problem/steps/frames_scene.h"

#include <stdexcept>

#include "absl/strings/str_cat.h"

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

Tones Scene::All(Tone tone) const {
  Tones tones(halves.size(), tone);
  return tones;
}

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
  Row names{.ruler = true};
  Row odd{"odd"};
  Row even{"even"};
  Row answer{"answer"};
  for (std::size_t i = 0; i < halves.size(); ++i) {
    plane.points.push_back({static_cast<double>(halves[i].odd), static_cast<double>(halves[i].even),
                            PointName(i), tones[i]});
    names.cells.push_back({PointName(i)});
    odd.cells.push_back(NumberCell(halves[i].odd, tones[i]));
    even.cells.push_back(NumberCell(halves[i].even, tones[i]));
    const auto& known = answers[i];
    answer.cells.push_back(known ? NumberCell(*known) : Cell{"?", Tone::kMuted});
  }
  return frames.emplace_back(Frame{caption, {names, odd, even, answer}, plane, work});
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
