// Students take turns, however many programs each hands in, and none has two judged at once.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <utility>

namespace digitlab::classroom {

// Not for two threads at once.
class FairQueue {
 public:
  struct Job {
    std::int64_t id = 0;
    std::int64_t student = 0;
  };

  // Does nothing if it is waiting already.
  void Add(Job job);
  void Drop(std::int64_t student);

  // The student has no other turn until Finish(), which sends them to the back.
  std::optional<Job> Take();
  void Finish(Job job);

  // 0 while it is being judged, and 1 if it is the next; none if it is not here.
  std::optional<std::size_t> Place(Job job) const;

  // These count the ones being judged too.
  std::size_t Size() const;
  std::size_t SizeFor(std::int64_t student) const;

 private:
  struct Line {
    std::deque<std::int64_t> waiting;
    std::optional<std::int64_t> running;
    std::int64_t turn = 0;  // The lowest goes first.

    std::size_t Size() const { return waiting.size() + (running ? 1 : 0); }
    std::pair<bool, std::int64_t> Order() const { return {running.has_value(), turn}; }
  };

  std::map<std::int64_t, Line> lines_;  // By student, and none is empty.
  std::int64_t turns_ = 0;
};

}  // namespace digitlab::classroom
