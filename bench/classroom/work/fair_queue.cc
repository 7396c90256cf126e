#include "bench/classroom/work/fair_queue.h"

#include <algorithm>

namespace digitlab::classroom {

void FairQueue::Add(Job job) {
  Line& line = lines_.try_emplace(job.student, Line{.turn = ++turns_}).first->second;
  if (std::ranges::count(line.waiting, job.id) == 0) line.waiting.push_back(job.id);
}

void FairQueue::Drop(std::int64_t student) {
  lines_[student].waiting.clear();
  if (!lines_[student].running) lines_.erase(student);
}

std::optional<FairQueue::Job> FairQueue::Take() {
  const auto first =
      std::ranges::min_element(lines_, {}, [](const auto& entry) { return entry.second.Order(); });
  if (first == lines_.end() || first->second.running) return std::nullopt;
  Line& line = first->second;
  line.running = line.waiting.front();
  line.waiting.pop_front();
  return Job{*line.running, first->first};
}

void FairQueue::Finish(Job job) {
  Line& line = lines_.at(job.student);
  line.running.reset();
  line.turn = ++turns_;
  if (line.waiting.empty()) lines_.erase(job.student);
}

std::optional<std::size_t> FairQueue::Place(Job job) const {
  const auto found = lines_.find(job.student);
  if (found == lines_.end()) return std::nullopt;
  const Line& own = found->second;
  if (own.running == job.id) return 0;
  const auto lap =
      static_cast<std::size_t>(std::ranges::find(own.waiting, job.id) - own.waiting.begin());
  if (lap == own.waiting.size()) return std::nullopt;
  std::size_t place = 0;
  for (const auto& [student, line] : lines_) {
    place += std::min(line.waiting.size(), line.Order() <= own.Order() ? lap + 1 : lap);
  }
  return place;
}

std::size_t FairQueue::Size() const {
  std::size_t size = 0;
  for (const auto& [student, line] : lines_) size += line.Size();
  return size;
}

std::size_t FairQueue::SizeFor(std::int64_t student) const {
  return lines_.contains(student) ? lines_.at(student).Size() : 0;
}

}  // namespace digitlab::classroom
