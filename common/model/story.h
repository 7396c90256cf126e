// From trace events to frames, for every problem.
//
// An Illustrator lists the events that one family of approaches reports, and draws each into a
// Story. A student's file may report anything, so the Story shows whatever does not fit as it is.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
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

  // `draw` is called only with as many values as there are ranges, each within its own.
  void On(const std::string& name, std::vector<ValueRange> ranges,
          std::function<void(Values)> draw);
  // For a `draw` to turn down an event that makes no sense at this point.
  static void Require(bool fits);
  // The strings of the event being drawn.
  const std::string& Text() const { return text_; }

 private:
  std::map<std::string, std::pair<std::vector<ValueRange>, std::function<void(Values)>>> known_;
  std::string text_;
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
