#include "common/model/story.h"

#include <algorithm>
#include <stdexcept>

#include "absl/cleanup/cleanup.h"
#include "absl/strings/str_join.h"
#include "common/text/text_format.h"

namespace digitlab {

bool Illustrator::Draw(const TraceEvent& event) {
  event_ = &event;
  known_ = false;
  Illustrate(event.values);
  return known_;
}

bool Illustrator::Is(const char* name, std::initializer_list<ValueRange> ranges) {
  if (event_->name != name) return false;
  const std::size_t count = event_->values.size();
  const bool repeats = ranges.size() > 0 && std::prev(ranges.end())->repeats;
  Require(repeats ? count + 1 >= ranges.size() : count == ranges.size());
  for (std::size_t at = 0; at < count; ++at) {
    const ValueRange& range = ranges.begin()[std::min(at, ranges.size() - 1)];
    Require(range.low <= event_->values[at] && event_->values[at] <= range.high);
  }
  known_ = true;
  return true;
}

void Illustrator::Require(bool fits) {
  if (!fits) throw std::out_of_range("the event does not fit");
}

void AddColumn(std::vector<Row>& rows, const std::vector<Cell>& cells) {
  for (std::size_t at = 0; at < cells.size(); ++at) rows.at(at).cells.push_back(cells[at]);
}

Frame& Story::Append(Frame frame) {
  frame.work = work;
  if (site.line > 0) frame.sites = {site};
  return frames.emplace_back(std::move(frame));
}

void Story::Tell(const std::vector<TraceEvent>& events,
                 std::initializer_list<std::unique_ptr<Illustrator>> illustrators) {
  constexpr std::size_t kMostFrames = 10'000;  // Far more than anyone steps through.
  for (const TraceEvent& event : events) {
    const std::size_t frames_before = frames.size();
    const std::int64_t work_before = work;
    if (frames_before > kMostFrames) return void(Append({"The later steps are left out."}));
    site = event.site;
    const absl::Cleanup told = [this] { site = {}; };
    const auto draws = [&](const auto& illustrator) {
      try {
        return illustrator->Draw(event);
      } catch (const std::out_of_range&) {
        frames.resize(frames_before);
        work = work_before;
        return false;
      }
    };
    if (std::ranges::any_of(illustrators, draws)) continue;
    work += work_of_unknown;
    ShowUnknown(event);
  }
}

void Story::ShowUnknown(const TraceEvent& event) {
  constexpr std::size_t kMostValues = 64;
  Row values{"values"};
  for (std::size_t at = 0; at < std::min(event.values.size(), kMostValues + 1); ++at) {
    values.cells.push_back({at < kMostValues ? std::to_string(event.values[at]) : "…"});
  }
  Frame& frame = Append({Printable(event.name)});
  if (!values.cells.empty()) {
    frame.caption += ": " + Printable(absl::StrJoin(event.values, ", "));
    frame.rows.push_back(values);
  }
  frame.caption += ".";
  if (!event.text.empty()) frame.rows.push_back({Printable(event.text)});
}

}  // namespace digitlab
