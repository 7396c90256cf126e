// The generators of the plans. Each reports its progress on stderr.
#pragma once

#include <string>
#include <vector>

#include "approaches/guessing/plan.h"

namespace digitlab::guessing::plans {

struct Table {
  std::string name;  // Of the constant in the generated header.
  Plan plan;
};

std::vector<Table> MakeBlockTables();
std::vector<Table> MakeAverageTables();

}  // namespace digitlab::guessing::plans
