#include "common/model/trace_event.h"
#include "common/testing/testing.h"

namespace digitlab {
namespace {

TEST_CASE("a traced list is shown nested and cut short, and its numbers are all kept") {
  const std::vector<std::vector<int>> nested = {{1, 2}, {}, {3}};
  const std::vector<int> long_list(100, 12'345'678);
  const TraceEvent event = RecordTrace([&] { TraceAt("", 1, "", "", nested, long_list); }, 1).at(0);
  std::string eleven;
  for (int item = 0; item < 11; ++item) eleven += "12345678, ";
  CHECK(event.site.values == std::vector<std::string>{"{{1, 2}, {}, {3}}", "{" + eleven + "...}"});
  CHECK(event.values.size() == 103);
}

}  // namespace
}  // namespace digitlab
