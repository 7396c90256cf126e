// From trace events to frames, for every problem.
//
// An Illustrator lists the events that one family of approaches reports, and draws each into a
// Story. A student's file may report anything, so the Story shows whatever does not fit as it is.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <string>
#include <vector>

#include "common/model/frame.h"
#include "common/model/trace_event.h"

namespace digitlab {

// What one value of an event may be. The last range may stand for any number of values.
struct ValueRange {
  std::int64_t low = 0, high = 0;
  bool repeats = false;
};
inline constexpr ValueRange kAnyNumber = {0, UINT32_MAX};
inline constexpr ValueRange kAnyNumbers = {0, UINT32_MAX, true};

class Illustrator {
 public:
  virtual ~Illustrator() = default;

  // False for a name that it does not know. Throws std::out_of_range if the event does not fit.
  bool Draw(const TraceEvent& event);

 protected:
  using Values = const std::vector<std::int64_t>&;

  // Asks Is() of each name that it knows, and draws the one that fits.
  virtual void Illustrate(Values values) = 0;
  // Whether the event has this name. If so, it must have a value within each range, and no more.
  bool Is(const char* name, std::initializer_list<ValueRange> ranges);
  // Turns down an event that makes no sense at this point.
  static void Require(bool fits);
  // The strings of the event being drawn.
  const std::string& Text() const { return event_->text; }

 private:
  const TraceEvent* event_ = nullptr;
  bool known_ = false;
};

// Adds a cell to the end of each row.
void AddColumn(std::vector<Row>& rows, const std::vector<Cell>& cells);

struct Story {
  virtual ~Story() = default;

  // Adds a frame, which shows the work so far and the code at `site`.
  Frame& Append(Frame frame);
  // Gives each event to the first illustrator that it fits, or else to ShowUnknown().
  void Tell(const std::vector<TraceEvent>& events,
            std::initializer_list<std::unique_ptr<Illustrator>> illustrators);
  // Adds a frame with the event's name, values and text.
  virtual void ShowUnknown(const TraceEvent& event);

  std::vector<Frame> frames;
  std::int64_t work = 0;
  std::int64_t work_of_unknown = 1;
  TraceSite site;  // Of the event being told.
};

}  // namespace digitlab
