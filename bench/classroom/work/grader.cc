#include "bench/classroom/work/grader.h"

#include <chrono>
#include <exception>
#include <limits>
#include <thread>

#include "absl/cleanup/cleanup.h"
#include "absl/strings/str_cat.h"
#include "bench/classroom/quotas.h"
#include "common/os/interrupt.h"
#include "common/os/parallel.h"
#include "common/os/terminal.h"

namespace digitlab::classroom {

absl::Status Grader::Reload() {
  ASSIGN_OR_RETURN(const auto attempts, store_.Attempts());
  const std::scoped_lock lock(mutex_);
  set_aside_.clear();
  for (const Attempt& attempt : attempts) {
    if (!attempt.mark) queue_.Add({attempt.id, attempt.student.id});
  }
  changed_.notify_all();
  return absl::OkStatus();
}

void Grader::Run() {
  // Each core's first call lasts until the end, and then stops the others from being made.
  ForEachInParallel(std::numeric_limits<int>::max(), [this](std::size_t /*index*/) {
    while (!Interrupted()) Work();
    return absl::CancelledError();
  }).IgnoreError();
}

void Grader::Work() {
  std::unique_lock lock(mutex_);
  const std::optional<FairQueue::Job> job = queue_.Take();
  if (!job) {
    changed_.wait_for(lock, std::chrono::milliseconds(200));
    return;
  }
  lock.unlock();
  const absl::Status status = JudgeAndStore(job->id);
  if (Interrupted()) return;
  lock.lock();
  // To try again would give the same, and the student's later programs would wait behind it.
  if (absl::IsInvalidArgument(status) || absl::IsDeadlineExceeded(status)) {
    set_aside_[job->id] = Message(status);
    queue_.Finish(*job);
    return;
  }
  if (!status.ok() && trouble_.empty()) Note("cannot judge for now: " + Message(status));
  trouble_ = Message(status);
  if (!status.ok()) {
    queue_.Add(*job);
    changed_.wait_for(lock, std::chrono::seconds(2), Interrupted);
  }
  queue_.Finish(*job);
}

absl::Status Grader::JudgeAndStore(Id id) try {
  const absl::StatusOr<WholeAttempt> attempt = store_.AttemptWith(id);
  if (absl::IsNotFound(attempt.status())) return absl::OkStatus();  // Its student was erased.
  RETURN_IF_ERROR(attempt.status());
  if (attempt->mark) return absl::OkStatus();
  ASSIGN_OR_RETURN(const Judged judged, judging_.Judge(*attempt));
  return Interrupted() ? absl::OkStatus() : store_.SetMark(*attempt, judged.mark, judged.report);
} catch (const std::exception& error) {
  return EnvironmentFailure(error.what());
}

absl::StatusOr<Id> Grader::Accept(Id student, const std::string& problem,
                                  const std::string& file_name, const std::string& source,
                                  const Terms& terms) {
  const std::scoped_lock lock(mutex_);
  if (queue_.SizeFor(student) >= kMaxWaitingEach) {
    return absl::ResourceExhaustedError(absl::StrCat("you have ", queue_.SizeFor(student),
                                                     " programs in the queue: wait for a verdict"));
  }
  if (queue_.Size() >= kMaxWaiting) {
    return absl::ResourceExhaustedError("the queue is full: try again in a minute");
  }
  ASSIGN_OR_RETURN(const Id id, store_.AddAttempt(student, problem, file_name, source, terms));
  queue_.Add({id, student});
  changed_.notify_all();
  return id;
}

void Grader::Forget(Id student) {
  const std::scoped_lock lock(mutex_);
  queue_.Drop(student);
}

std::size_t Grader::QueuePlace(const Attempt& attempt) const {
  const std::scoped_lock lock(mutex_);
  // One that has left the queue got its verdict a moment after `attempt` was read.
  return queue_.Place({attempt.id, attempt.student.id}).value_or(0);
}

std::string Grader::WhySetAside(Id id) const {
  const std::scoped_lock lock(mutex_);
  return set_aside_.contains(id) ? set_aside_.at(id) : "";
}

absl::StatusOr<Game> Grader::Play(const WholeAttempt& attempt, const std::string& secret) {
  ++replays_;
  const absl::Cleanup done = [this] { --replays_; };
  return judging_.Play(attempt, secret);
}

bool Grader::Busy() const {
  const std::scoped_lock lock(mutex_);
  return queue_.Size() > 0 || replays_ > 0;
}

std::string Grader::Trouble() const {
  const std::scoped_lock lock(mutex_);
  return trouble_;
}

}  // namespace digitlab::classroom
