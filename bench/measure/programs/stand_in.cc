#include "bench/measure/programs/stand_in.h"

#include <algorithm>
#include <array>
#include <mutex>
#include <stdexcept>
#include <utility>

namespace digitlab {
namespace {

template <typename Result, typename... Arguments>
class Switchboard {
 public:
  static StandIn Lease(std::function<Result(Arguments...)> target) {
    const std::scoped_lock lock(leasing);
    static constexpr auto kForwards = Forwards(std::make_index_sequence<kMaxStandIns>());
    const auto free = std::ranges::find_if(targets, [](const auto& taken) { return !taken; });
    if (free == targets.end()) throw std::length_error("too many submissions at one time");
    *free = std::move(target);
    return {Entry(kForwards.at(free - targets.begin())), {&*free, [](auto* slot) {
                                                            const std::scoped_lock again(leasing);
                                                            *slot = nullptr;
                                                          }}};
  }

 private:
  template <std::size_t kSlot>
  static Result Forward(Arguments... arguments) {
    return targets[kSlot](arguments...);
  }

  template <std::size_t... kSlots>
  static constexpr auto Forwards(std::index_sequence<kSlots...> /*unused*/) {
    return std::array<Result (*)(Arguments...), kMaxStandIns>{Forward<kSlots>...};
  }

  static inline std::mutex leasing;
  static inline std::array<std::function<Result(Arguments...)>, kMaxStandIns> targets;
};

}  // namespace

StandIn StandInToSolve(std::function<std::remove_pointer_t<SolveFunction>> solve) {
  return Switchboard<Numbers, const Numbers&>::Lease(std::move(solve));
}

StandIn StandInToPlay(std::function<std::remove_pointer_t<PlayFunction>> play) {
  return Switchboard<void, int, const Ask&>::Lease(std::move(play));
}

}  // namespace digitlab
