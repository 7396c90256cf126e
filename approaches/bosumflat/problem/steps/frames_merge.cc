// merge-count: points and questions in one line, and what each merge adds to the answers.
#include <algorithm>
#include <map>
#include <stdexcept>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "approaches/bosumflat/problem/steps/frames_scene.h"
#include "common/text/text_format.h"

namespace digitlab::bosumflat {
namespace {

class MergeNarrator : public Narrator {
 public:
  using Narrator::Narrator;

  bool Tell(const TraceEvent& event) override {
    const auto& values = event.values;
    if (event.name == "part") {
      Meet(values.at(0), values.at(1), values.at(2), values.at(3));
    } else if (event.name == "took") {
      taken_.push_back(values.at(0));
    } else if (event.name == "merged" && values.size() == 3 + counts_.size()) {
      Merged(values[0], values[1], values[2], {values.begin() + 3, values.end()});
    } else {
      return false;
    }
    return true;
  }

 private:
  struct LineEntry {
    std::int64_t time;
    std::int64_t height;
    std::size_t number;
    bool asks;

    std::string Name() const { return PointName(number) + (asks ? "?" : ""); }
  };

  // Each place in the line starts some part before any merge has moved it.
  void Meet(std::size_t place, std::int64_t time, std::int64_t height, std::int64_t asker) {
    if (line_.contains(place)) return;
    const bool asks = asker >= 0;
    const std::size_t number = asks ? asker : scene().FindMuted(met_, time, height);
    if (number >= met_.size()) throw std::out_of_range("no such number");
    if (!asks) met_[number] = Tone::kPlain;
    line_[place] = {time, height, number, asks};
  }

  // Every question at its mirror image. Outside the merge in hand, everything is muted.
  Frame& DrawLine(const std::string& caption, const std::vector<LineEntry>& entries,
                  const Tones& entry_tones) {
    Tones points = scene().All(Tone::kMuted);
    Tones questions = points;
    for (std::size_t at = 0; at < entries.size(); ++at) {
      (entries[at].asks ? questions : points)[entries[at].number] = entry_tones[at];
    }
    Frame& frame = scene().Draw(caption, points);
    Row counts{"count"};
    for (std::size_t x = 0; x < questions.size(); ++x) {
      const Halves halves = scene().halves[x];
      frame.plane.value().points.push_back({static_cast<double>(halves.even),
                                            static_cast<double>(halves.odd), PointName(x) + "?",
                                            questions[x]});
      counts.cells.push_back(
          NumberCell(counts_[x], questions[x] == Tone::kActive ? Tone::kActive : Tone::kPlain));
    }
    frame.rows = {frame.rows.front(), counts};
    return frame;
  }

  static std::vector<Row> EntryRows(const std::vector<LineEntry>& entries, const Tones& tones) {
    std::vector<Row> rows = {{.ruler = true}, {"height"}};
    for (std::size_t at = 0; at < entries.size(); ++at) {
      rows[0].cells.push_back({entries[at].Name()});
      rows[1].cells.push_back(NumberCell(entries[at].height, tones[at]));
    }
    return rows;
  }

  void LinedUp() {
    lined_up_ = true;
    std::vector<LineEntry> everything;
    for (std::size_t x = 0; x < counts_.size(); ++x) everything.push_back({0, 0, x, true});
    Tones tones(everything.size(), Tone::kActive);
    for (std::size_t x = 0; x < counts_.size(); ++x) everything.push_back({0, 0, x, false});
    tones.resize(everything.size(), Tone::kPlain);
    DrawLine(
        "Each number also asks a question, drawn at its mirror image. Sorting points and "
        "questions from left to right took " +
            Counted(scene().work, "comparison") + ".",
        everything, tones);
  }

  void Merged(std::size_t begin, std::size_t middle, std::size_t end,
              const std::vector<std::int64_t>& counts) {
    if (!lined_up_) LinedUp();
    std::vector<LineEntry> left;
    std::vector<LineEntry> right;
    for (std::size_t at = begin; at < end; ++at)
      (at < middle ? left : right).push_back(line_.at(at));
    if (left.empty() || right.empty()) throw std::out_of_range("nothing to merge");

    Tones left_tones;
    for (const LineEntry& entry : left)
      left_tones.push_back(entry.asks ? Tone::kPlain : Tone::kGood);
    Tones right_tones;
    std::vector<std::string> gains;
    for (const LineEntry& entry : right) {
      right_tones.push_back(entry.asks ? Tone::kActive : Tone::kPlain);
      const std::int64_t gain = counts[entry.number] - counts_[entry.number];
      if (entry.asks) gains.push_back(absl::StrCat(PointName(entry.number), " gains ", gain));
    }
    counts_ = counts;
    scene().work += static_cast<std::int64_t>(end - begin);

    std::vector<LineEntry> both = left;
    both.insert(both.end(), right.begin(), right.end());
    Tones tones = left_tones;
    tones.insert(tones.end(), right_tones.begin(), right_tones.end());
    Frame& frame = DrawLine(
        absl::StrCat("Merge ", left.size(), " with ", right.size(), ". ",
                     gains.empty() ? "The right part has no question, so this only sorts by height."
                                   : "Each question on the right counts the higher points on the "
                                     "left: " +
                                         absl::StrJoin(gains, ", ") + "."),
        both, tones);
    const auto [first, left_end] = std::ranges::minmax(left, {}, &LineEntry::time);
    const auto [right_start, last] = std::ranges::minmax(right, {}, &LineEntry::time);
    frame.plane.value().regions.push_back({static_cast<double>(first.time), 0,
                                           static_cast<double>(last.time), kHalfLimit,
                                           Tone::kMuted});
    DrawSweepLine(frame, static_cast<double>(left_end.time + right_start.time) / 2);
    AddRows(frame, "The left part, from the highest down", EntryRows(left, left_tones));
    AddRows(frame, "The right part", EntryRows(right, right_tones));
    Reorder(begin, middle);
  }

  // What the merge did not take one by one is the tail of the left part.
  void Reorder(std::size_t begin, std::size_t middle) {
    for (std::size_t at = begin; at < middle; ++at) {
      if (std::ranges::count(taken_, at) == 0) taken_.push_back(at);
    }
    const auto before = line_;
    for (const std::size_t from : taken_) line_[begin++] = before.at(from);
    taken_.clear();
  }

  std::map<std::size_t, LineEntry> line_;
  std::vector<std::size_t> taken_;
  std::vector<std::int64_t> counts_ = std::vector<std::int64_t>(scene().halves.size());
  Tones met_ = scene().All(Tone::kMuted);
  bool lined_up_ = false;
};

}  // namespace

std::unique_ptr<Narrator> NarrateMerges(Scene& scene) {
  return std::make_unique<MergeNarrator>(scene);
}

}  // namespace digitlab::bosumflat
