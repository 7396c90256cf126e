// C++14, since the program round a student's traced approach includes it.
#include "common/model/trace_event.h"

namespace digitlab {

EventMaker::EventMaker(const char* file, int line, const char* arguments, const char* name)
    : event_{name, {}, {}, {file, line, arguments}} {}

EventMaker::~EventMaker() = default;

void EventMaker::AddNumber(std::int64_t number) {
  Attach(event_, number);
  Show(std::to_string(number));
}

void EventMaker::Add(const char* text) { Add(std::string(text)); }

void EventMaker::Add(const std::string& text) {
  Attach(event_, text);
  std::string shown = "\"";
  for (const char letter : text) {
    if (letter == '\n' || letter == '\0') {
      shown += letter == '\n' ? "\\n" : "\\0";
    } else {
      shown += letter;
    }
  }
  Show(shown + '"');
}

void EventMaker::OpenList() { open_lists_.emplace_back(); }

void EventMaker::CloseList() {
  const std::string items = std::move(open_lists_.back());
  open_lists_.pop_back();
  Show("{" + items + "}");
}

void EventMaker::Show(const std::string& value) {
  constexpr std::size_t kMostLetters = 100;
  if (open_lists_.empty()) return event_.site.values.push_back(value);
  std::string& items = open_lists_.back();
  if (items.size() <= kMostLetters) {
    items += (items.empty() ? "" : ", ") + value;
  } else if (items.back() != '.') {
    items += ", ...";
  }
}

void EventMaker::Finish() { Emit(std::move(event_)); }

}  // namespace digitlab
