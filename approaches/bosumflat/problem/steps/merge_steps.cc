// merge-count: points and questions in one line, and what each merge adds to the answers.
#include <algorithm>
#include <map>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "approaches/bosumflat/problem/steps/scene.h"
#include "common/text/text_format.h"

namespace digitlab::bosumflat {
namespace {

class MergeSteps : public Illustrator {
 public:
  explicit MergeSteps(Scene& scene) : scene_(scene) {}

 private:
  void Illustrate(Values v) override {
    const ValueRange place = {0, 2 * std::ssize(counts_)};
    const ValueRange asker = {-1, scene_.AnyIndex().high};
    if (Is("part", {place, kAnyHalf, kAnyHalf, asker})) Meet(v[0], v[1], v[2], v[3]);
    if (Is("took", {place})) {
      Require(taken_.size() < line_.size());
      taken_.push_back(v[0]);
    }
    if (Is("merged", {place, place, place, kAnyNumbers}))
      Merged(v[0], v[1], v[2], {v.begin() + 3, v.end()});
  }

  struct LineEntry {
    std::int64_t time, height;
    std::size_t number;
    bool asks;
    Tone tone = Tone::kPlain;
  };

  // Each place in the line starts some part before any merge has moved it.
  void Meet(std::size_t place, std::int64_t time, std::int64_t height, std::int64_t asker) {
    if (line_.contains(place)) return;
    const bool asks = asker >= 0;
    const std::size_t number = asks ? asker : scene_.FindMuted(met_, time, height);
    if (!asks) met_[number] = Tone::kPlain;
    line_[place] = {time, height, number, asks};
  }

  // Every question at its mirror image. Outside the merge in hand, everything is muted.
  Frame& DrawLine(const std::string& caption, const std::vector<LineEntry>& entries) {
    Tones points = scene_.All(Tone::kMuted);
    Tones questions = points;
    for (const auto& entry : entries) (entry.asks ? questions : points)[entry.number] = entry.tone;
    Frame& frame = scene_.Draw(caption, points);
    Row counts{"count"};
    for (std::size_t x = 0; x < questions.size(); ++x) {
      const Halves halves = scene_.halves[x];
      frame.plane.value().points.push_back({static_cast<double>(halves.even),
                                            static_cast<double>(halves.odd), PointName(x) + "?",
                                            questions[x]});
      counts.cells.push_back(
          NumberCell(counts_[x], questions[x] == Tone::kActive ? Tone::kActive : Tone::kPlain));
    }
    frame.rows = {frame.rows.front(), counts};
    return frame;
  }

  static std::vector<Row> EntryRows(const std::vector<LineEntry>& entries) {
    std::vector<Row> rows = {{.ruler = true}, {"height"}};
    for (const LineEntry& entry : entries) {
      const std::string name = PointName(entry.number) + (entry.asks ? "?" : "");
      AddColumn(rows, {{name}, NumberCell(entry.height, entry.tone)});
    }
    return rows;
  }

  void LinedUp() {
    lined_up_ = true;
    std::vector<LineEntry> everything;
    for (std::size_t x = 0; x < counts_.size(); ++x) {
      everything.push_back({0, 0, x, true, Tone::kActive});
      everything.push_back({0, 0, x, false});
    }
    DrawLine(absl::StrCat("Each number also asks a question, drawn at its mirror image. Sorting "
                          "points and questions from left to right took ",
                          Counted(scene_.work, "comparison"), "."),
             everything)
        .sites.clear();  // The sort is long over by the first merge.
  }

  void Merged(std::size_t begin, std::size_t middle, std::size_t end,
              const std::vector<std::int64_t>& counts) {
    Require(begin < middle && middle < end && counts.size() == counts_.size());
    std::vector<LineEntry> both, left, right;
    std::vector<std::string> gains;
    for (std::size_t at = begin; at < end; ++at) {
      LineEntry& entry = both.emplace_back(line_.at(at));
      if (at < middle && !entry.asks) entry.tone = Tone::kGood;
      if (at >= middle && entry.asks) {
        entry.tone = Tone::kActive;
        const std::int64_t gain = counts[entry.number] - counts_[entry.number];
        gains.push_back(absl::StrCat(PointName(entry.number), " gains ", gain));
      }
      (at < middle ? left : right).push_back(entry);
    }
    if (!lined_up_) LinedUp();
    counts_ = counts;
    scene_.work += std::ssize(both);

    Frame& frame = DrawLine(
        absl::StrCat("Merge ", left.size(), " with ", right.size(), ". ",
                     gains.empty() ? "The right part has no question, so this only sorts by height."
                                   : "Each question on the right counts the higher points on the "
                                     "left: " +
                                         absl::StrJoin(gains, ", ") + "."),
        both);
    const auto [first, left_end] = std::ranges::minmax(left, {}, &LineEntry::time);
    const auto [right_start, last] = std::ranges::minmax(right, {}, &LineEntry::time);
    frame.plane.value().regions.push_back({static_cast<double>(first.time), 0,
                                           static_cast<double>(last.time), kHalfLimit,
                                           Tone::kMuted});
    DrawSweepLine(frame, static_cast<double>(left_end.time + right_start.time) / 2);
    AddRows(frame, "The left part, from the highest down", EntryRows(left));
    AddRows(frame, "The right part", EntryRows(right));
    Reorder(begin, middle);
  }

  // What the merge did not take one by one is the tail of the left part.
  void Reorder(std::size_t begin, std::size_t middle) {
    for (std::size_t at = begin; at < middle; ++at) {
      if (std::ranges::count(taken_, at) == 0) taken_.push_back(at);
    }
    const auto before = line_;
    for (const std::size_t from : std::exchange(taken_, {})) line_.at(begin++) = before.at(from);
  }

  Scene& scene_;
  std::map<std::size_t, LineEntry> line_;
  std::vector<std::size_t> taken_;
  std::vector<std::int64_t> counts_ = std::vector<std::int64_t>(scene_.halves.size());
  Tones met_ = scene_.All(Tone::kMuted);
  bool lined_up_ = false;
};

}  // namespace

std::unique_ptr<Illustrator> IllustrateMerges(Scene& scene) {
  return std::make_unique<MergeSteps>(scene);
}

}  // namespace digitlab::bosumflat
