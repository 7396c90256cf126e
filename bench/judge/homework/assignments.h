// Tells a download of several assignments by its shape: the same names come again and again.
#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>

namespace digitlab {

// For each of some folders, the names of what it holds.
using NamesByHolder = std::map<std::string, std::set<std::string>>;

// For each name, the number of its holders.
std::map<std::string, std::size_t> CountHolders(const NamesByHolder& held);

// Students and assignments make a grid: most names repeat, and at least half of the holders have
// two that do. Either may hold the other. The assignments are the side that has common names, or no
// known student, or else fewer names. There are none if this is no grid.
std::set<std::string> AssignmentsInGrid(NamesByHolder held,
                                        const std::function<bool(const std::string&)>& is_student);

}  // namespace digitlab
