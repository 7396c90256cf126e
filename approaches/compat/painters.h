#pragma once

#include <array>
#include <stdexcept>

#include "approaches/digit_removal/problem/steps/scene.h"

namespace digitlab::digit_removal {

class Storyboard : public Scene {
 public:
  explicit Storyboard(const Numbers& input) : Scene(input) {}
  bool IsAboutNumber(const TraceEvent& event, const char* name, std::size_t values) const {
    return event.name == name && event.values.size() >= values && !event.values.empty() &&
           event.values[0] >= 0 && event.values[0] <= AnyIndex().high;
  }
};

template <auto kIllustrate>
class PainterWith {
 public:
  explicit PainterWith(Storyboard& board) : illustrator_(kIllustrate(board)) {}
  bool Paint(const TraceEvent& event) try {
    return illustrator_->Draw(event);
  } catch (const std::out_of_range&) {
    return false;
  }

 private:
  std::shared_ptr<Illustrator> illustrator_;
};

using NumberPainter = PainterWith<IllustrateNumbers>;
using TextPainter = PainterWith<IllustrateText>;
class LanePainter : public PainterWith<IllustrateLanes> {
 public:
  static constexpr std::size_t kLanes = 4, kStages = 5;
  using PainterWith::PainterWith;
};

}  // namespace digitlab::digit_removal
