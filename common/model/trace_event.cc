#include "common/model/trace_event.h"

#include <stdexcept>

#include "absl/cleanup/cleanup.h"
#include "common/os/parallel.h"

namespace digitlab {
namespace {

struct Recording {
  std::vector<TraceEvent> events;
  std::size_t max_events;
};

thread_local Recording* current_recording = nullptr;

}  // namespace

std::vector<TraceEvent> RecordTrace(const std::function<void()>& run, std::size_t max_events) {
  Recording recording{{}, max_events};
  Recording* outer = std::exchange(current_recording, &recording);
  const absl::Cleanup restore = [outer] { current_recording = outer; };
  const UseThreads one(1);  // So that the steps are the same on every machine.
  run();
  return std::move(recording.events);
}

void Emit(TraceEvent event) {
  if (current_recording == nullptr) return;
  if (current_recording->events.size() == current_recording->max_events) {
    throw std::length_error("too many steps to record");
  }
  current_recording->events.push_back(std::move(event));
}

}  // namespace digitlab
