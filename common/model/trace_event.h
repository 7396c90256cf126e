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

// The 32-bit lanes of a SIMD vector, in a form that TRACE takes.
template <typename Vector>
std::vector<std::uint32_t> LanesOf(const Vector& vector) {
  std::vector<std::uint32_t> lanes(sizeof vector / sizeof(std::uint32_t));
  std::memcpy(lanes.data(), &vector, sizeof vector);
  return lanes;
}

// Makes one event, with each value also written as a debugger would show it. It is not inline, or
// every traced approach would compile it again.
class EventMaker {
 public:
  EventMaker(const char* file, int line, const char* arguments, const char* name);
  ~EventMaker();

  template <typename Value>
  void Add(const Value& value) {
    AddNumber(static_cast<std::int64_t>(value));
  }
  template <typename Value>
  void Add(const std::vector<Value>& values) {
    OpenList();
    for (const Value& value : values) Add(value);
    CloseList();
  }
  void Add(const std::string& text);
  void Add(const char* text);
  void Finish();

 private:
  void AddNumber(std::int64_t number);
  void OpenList();
  void CloseList();
  void Show(const std::string& value);

  TraceEvent event_;
  std::vector<std::string> open_lists_;  // What each shows so far, the outermost first.
};

template <typename... Values>
void TraceAt(const char* file, int line, const char* arguments, const char* name,
             const Values&... values) {
  EventMaker maker(file, line, arguments, name);
  (void)std::initializer_list<int>{(maker.Add(values), 0)...};
  maker.Finish();
}

template <typename... Values>
void Trace(const char* name, const Values&... values) {
  TraceAt("", 0, "", name, values...);
}

}  // namespace digitlab
