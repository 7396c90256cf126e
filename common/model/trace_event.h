// The events behind TRACE, and how to record them. C++14, since traced approaches include it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <functional>
#include <initializer_list>
#include <string>
#include <utility>
#include <vector>

namespace digitlab {

struct TraceEvent {
  std::string name;
  std::vector<std::int64_t> values;  // The numbers given to TRACE, with vectors laid out flat.
  std::string text;                  // The strings given to TRACE, joined.
};

// Runs traced code and returns its events. Throws std::length_error past `max_events`.
std::vector<TraceEvent> RecordTrace(const std::function<void()>& run, std::size_t max_events);

// Adds an event to the recording in progress, if there is one.
void Emit(TraceEvent event);

inline void Attach(TraceEvent& event, const std::string& text) { event.text += text; }
inline void Attach(TraceEvent& event, const char* text) { event.text += text; }

template <typename Value>
void Attach(TraceEvent& event, const Value& value) {
  event.values.push_back(static_cast<std::int64_t>(value));
}

template <typename Value>
void Attach(TraceEvent& event, const std::vector<Value>& values) {
  for (const Value& value : values) Attach(event, value);
}

// The 32-bit lanes of a SIMD vector, in a form that TRACE takes.
template <typename Vector>
std::vector<std::uint32_t> LanesOf(const Vector& vector) {
  std::vector<std::uint32_t> lanes(sizeof vector / sizeof(std::uint32_t));
  std::memcpy(lanes.data(), &vector, sizeof vector);
  return lanes;
}

template <typename... Values>
void Trace(const char* name, const Values&... values) {
  TraceEvent event{name, {}, {}};
  (void)std::initializer_list<int>{(Attach(event, values), 0)...};
  Emit(std::move(event));
}

}  // namespace digitlab
