#include "bench/judge/homework/assignments.h"

#include <algorithm>

#include "bench/judge/homework/name_kinds.h"

namespace digitlab {

std::map<std::string, std::size_t> CountHolders(const NamesByHolder& held) {
  std::map<std::string, std::size_t> holders;
  for (const auto& [holder, names] : held) {
    for (const std::string& name : names) ++holders[name];
  }
  return holders;
}

std::set<std::string> AssignmentsInGrid(NamesByHolder held,
                                        const std::function<bool(const std::string&)>& is_student) {
  // Two classes may be full of namesakes.
  std::erase_if(held, [](const auto& row) { return LooksLikeAClass(row.first); });
  std::map<std::string, std::size_t> holders = CountHolders(held);
  std::set<std::string> outer;
  std::set<std::string> inner;
  std::size_t cells = 0;
  std::size_t repeated_cells = 0;
  std::size_t full_rows = 0;
  for (const auto& [holder, names] : held) {
    std::size_t here = 0;
    for (const std::string& name : names) {
      if (holders[name] < 2 || LooksLikeAClass(name)) continue;
      inner.insert(name);
      ++here;
    }
    outer.insert(holder);
    cells += names.size();
    repeated_cells += here;
    full_rows += here >= 2 ? 1 : 0;
  }
  if (full_rows < 2 || 2 * full_rows < held.size() || 2 * repeated_cells <= cells) return {};
  const auto like_students = [&](const std::set<std::string>& side) {
    return std::tuple(!std::ranges::all_of(side, IsCommonName),
                      std::ranges::any_of(side, is_student), side.size());
  };
  return like_students(outer) < like_students(inner) ? outer : inner;
}

}  // namespace digitlab
