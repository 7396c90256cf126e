// Works through the queue, on every core.
#pragma once

#include <atomic>
#include <condition_variable>
#include <map>
#include <mutex>
#include <optional>
#include <string>

#include "bench/classroom/store/store.h"
#include "bench/classroom/work/fair_queue.h"
#include "bench/classroom/work/judging.h"

namespace digitlab::classroom {

// Any thread may use it.
class Grader {
 public:
  Grader(Store& store, const Problems& problems, const Sandbox& sandbox)
      : store_(store), judging_(problems, sandbox) {}

  // Queues each stored submission that has no verdict, those that were set aside too.
  absl::Status Reload();

  // Until Interrupted(). What is under way then keeps no verdict, so the next start judges it.
  void Run();

  // Stores it and queues it, unless the queue is full.
  absl::StatusOr<Id> Accept(Id student, const std::string& problem, const std::string& file_name,
                            const std::string& source, const Terms& terms);
  void Forget(Id student);

  // Of an attempt with no mark: 0 while it is being judged, and 1 if it is the next.
  std::size_t QueuePlace(const Attempt& attempt) const;
  // Why it waits outside the queue, such as a checker that failed on it; empty if it does not. It
  // may quote the folder, so it is for the teacher alone.
  std::string WhySetAside(Id id) const;

  // A game outside the queue, for a replay.
  absl::StatusOr<Game> Play(const WholeAttempt& attempt, const std::string& secret);

  bool Busy() const;
  // Why the last submission could not be judged, such as a full disk; empty if it could.
  std::string Trouble() const;

 private:
  void Work();
  absl::Status JudgeAndStore(Id id);

  Store& store_;
  Judging judging_;
  mutable std::mutex mutex_;
  std::condition_variable changed_;
  FairQueue queue_;
  std::map<Id, std::string> set_aside_;
  std::atomic<int> replays_ = 0;
  std::string trouble_;
};

}  // namespace digitlab::classroom
