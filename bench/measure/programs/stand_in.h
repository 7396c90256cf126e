// Lets a submission take an approach's place. An approach's entry is a plain function, and a
// submission runs in another process: a stand-in is a plain function that forwards to it.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <type_traits>

#include "common/model/approach.h"

namespace digitlab {

inline constexpr std::size_t kMaxStandIns = 256;  // Of each kind, at one time.

// `entry` works for as long as a copy of this lives.
struct StandIn {
  Entry entry;
  std::shared_ptr<void> lease;
};

// They throw std::length_error past kMaxStandIns.
StandIn StandInToSolve(std::function<std::remove_pointer_t<SolveFunction>> solve);
StandIn StandInToPlay(std::function<std::remove_pointer_t<PlayFunction>> play);

}  // namespace digitlab
