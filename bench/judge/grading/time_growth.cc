#include "bench/judge/grading/time_growth.h"

#include <algorithm>
#include <map>
#include <vector>

#include "absl/strings/str_format.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

constexpr std::size_t kSizesShown = 3;
// Below this, what is left of a time without the start-up is mostly noise.
constexpr double kShortestTelling = 0.001;

struct SizeTime {
  std::size_t size = 0;
  double seconds = 0;
};

// The longest passed test at each size. Only at the subtasks' ends has every shape been tried.
std::vector<SizeTime> TimesBelow(std::size_t limit, const TestPlan& plan,
                                 const Judgement& judgement) {
  std::map<std::size_t, double> longest;
  for (std::size_t at = 0; at < plan.tests.size(); ++at) {
    const std::size_t size = plan.tests[at].size;
    const TestResult& result = judgement.results[at];
    if (size < limit && result.Passed() &&
        std::ranges::count(plan.subtasks, size, &Subtask::max_size) > 0) {
      longest[size] = std::max(longest[size], result.cpu_seconds);
    }
  }
  std::vector<SizeTime> times;
  times.reserve(longest.size());
  for (const auto& [size, seconds] : longest) times.push_back({size, seconds});
  return times;
}

std::string LastStep(const std::vector<SizeTime>& times) {
  if (times.size() < 3) return "";
  const double start_up = times.front().seconds;
  const SizeTime before = times[times.size() - 2];
  const SizeTime last = times.back();
  if (std::min(before.seconds, last.seconds) - start_up < std::max(kShortestTelling, start_up / 4))
    return "";
  return absl::StrFormat(
      " (%s the size took about %s as long)",
      FormatRatio(static_cast<double>(last.size) / static_cast<double>(before.size)),
      FormatRatio((last.seconds - start_up) / (before.seconds - start_up)));
}

}  // namespace

std::string TimeGrowth(const Task& task, const TestPlan& plan, const Judgement& judgement) {
  const std::size_t limit = *judgement.timed_out_size;
  std::string text = " at " + task.size_name + " = " + WithCommas(limit);
  const std::vector<SizeTime> times = TimesBelow(limit, plan, judgement);
  const std::size_t first = times.size() - std::min(times.size(), kSizesShown);
  for (std::size_t at = first; at < times.size(); ++at) {
    const char* link = at + 1 == times.size() ? " and" : ",";
    absl::StrAppendFormat(&text, "%s %.0f ms at %s", at == first ? ", after" : link,
                          times[at].seconds * 1000, WithCommas(times[at].size));
  }
  return text + LastStep(times);
}

}  // namespace digitlab
