// What the generated clients are written with. They are compiled and linked, and never run.
#pragma once

#include <cstdlib>
#include <string>
#include <type_traits>

namespace client {

template <typename Type>
using Is = Type;  // Lets `int (*)(int)` stand before a name.

template <typename Type>
Type&& Any() {
  std::abort();
}

template <typename Result, typename Source>
Result Draw(Source& /*unused*/) {
  return {};
}

struct Named {
  std::string name;
};

// Stands for any `auto` parameter.
struct Visitor {
  void operator()(const auto&... /*unused*/) const {}
};

template <typename Old, typename New>
concept IsMadeAndCopiedAlike =
    std::is_default_constructible_v<New> >= std::is_default_constructible_v<Old> &&
    std::is_copy_constructible_v<New> >= std::is_copy_constructible_v<Old> &&
    std::is_move_constructible_v<New> >= std::is_move_constructible_v<Old> &&
    std::is_copy_assignable_v<New> >= std::is_copy_assignable_v<Old> &&
    std::is_move_assignable_v<New> >= std::is_move_assignable_v<Old>;

}  // namespace client

using client::Any;
using client::Is;
