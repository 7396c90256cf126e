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

// Where a TRACE stands, and what it was given.
struct TraceSite {
  std::string file;                 // As the compiler names it.
  int line = 0;                     // 0 for an event that no TRACE made.
  std::string arguments;            // As written, from the event's name on.
  std::vector<std::string> values;  // Of each argument after the name, on one line.
  bool announces = false;           // Whether it speaks of the statement after it.
};

struct TraceEvent {
  std::string name;
  std::vector<std::int64_t> values;  // The numbers given to TRACE, with vectors laid out flat.
  std::string text;                  // The strings given to TRACE, joined.
  TraceSite site = {};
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

// A value as a debugger would show it.
inline std::string ShownValue(const std::string& text) {
  std::string shown = "\"";
  for (const char letter : text) {
    if (letter == '\n' || letter == '\0') {
      shown += letter == '\n' ? "\\n" : "\\0";
    } else {
      shown += letter;
    }
  }
  return shown + '"';
}
inline std::string ShownValue(const char* text) { return ShownValue(std::string(text)); }

template <typename Value>
std::string ShownValue(const Value& value) {
  return std::to_string(static_cast<std::int64_t>(value));
}

template <typename Value>
std::string ShownValue(const std::vector<Value>& values) {
  constexpr std::size_t kMostLetters = 100;
  std::string shown;
  for (const Value& value : values) {
    if (shown.size() > kMostLetters) return "{" + shown + ", ...}";
    shown += (shown.empty() ? "" : ", ") + ShownValue(value);
  }
  return "{" + shown + "}";
}

// The 32-bit lanes of a SIMD vector, in a form that TRACE takes.
template <typename Vector>
std::vector<std::uint32_t> LanesOf(const Vector& vector) {
  std::vector<std::uint32_t> lanes(sizeof vector / sizeof(std::uint32_t));
  std::memcpy(lanes.data(), &vector, sizeof vector);
  return lanes;
}

template <typename... Values>
void TraceAt(const char* file, int line, const char* arguments, const char* name,
             const Values&... values) {
  TraceEvent event{name, {}, {}, {file, line, arguments, {ShownValue(values)...}}};
  (void)std::initializer_list<int>{(Attach(event, values), 0)...};
  Emit(std::move(event));
}

template <typename... Values>
void Trace(const char* name, const Values&... values) {
  TraceAt("", 0, "", name, values...);
}

}  // namespace digitlab
