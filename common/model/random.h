// A seeded generator that gives the same numbers everywhere, which <random>'s distributions do not.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace digitlab {

class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  // SplitMix64 (Steele, Lea and Flood, 2014).
  std::uint64_t Next() {
    std::uint64_t mixed = state_ += 0x9e3779b97f4a7c15;
    mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
    return mixed ^ (mixed >> 31);
  }

  // From `low` to `high`, both included. The bias is below one part in 2^32.
  std::uint32_t Between(std::uint32_t low, std::uint32_t high) {
    return low + static_cast<std::uint32_t>(Next() % (std::uint64_t{high} - low + 1));
  }

  template <typename Item>
  const Item& Pick(const std::vector<Item>& items) {
    return items[Next() % items.size()];
  }

  template <typename Item>
  void Shuffle(std::vector<Item>& items) {
    for (std::size_t left = items.size(); left > 1; --left) {
      std::swap(items[left - 1], items[Next() % left]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace digitlab
