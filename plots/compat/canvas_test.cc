#include "plots/compat/canvas.h"

#include <algorithm>

#include "common/model/random.h"
#include "common/os/files.h"
#include "common/testing/testing.h"

namespace digitlab {

TEST_CASE("a figure on the released canvas still draws") {
  const Scale x({"time", Unit::kSeconds, true}, {1e-6, 1e-3}, 1000, true);
  Canvas canvas({"old", "a_title"}, 400, {100, 130, 1100, 300});
  canvas.SetX(x, "time", {{1e-4, "a guide"}});
  canvas.SetY(Scale({}, {10}, 170, false), "count");
  canvas.Plot(canvas.Data("one", "x y", {{1e-5, 5}}) + " with points " + PointStyle({}));
  const TempFolder folder = Unwrap(TempFolder::Make());
  RequireOk(DrawFigures({canvas.Finish()}, folder.Path()));
  const std::string svg = Unwrap(ReadFile(folder.Path() / "old.svg", 1'000'000));
  for (const char* text : {">a_title<", ">10 µs<", ">a guide<"}) CHECK(Contains(svg, text));
}

TEST_CASE("labels are spread out until none lies over another") {
  Random random(1);
  for (int trial = 0; trial < 500; ++trial) {
    std::vector<Slot> slots(random.Between(1, 10));
    for (Slot& slot : slots) slot = {1.0 * random.Between(0, 500), 1.0 * random.Between(10, 50)};
    std::ranges::sort(slots, {}, &Slot::centre);
    SpreadOut(slots, 0, 500);
    double free_from = 0;
    for (const Slot& slot : slots) {
      REQUIRE(slot.centre - slot.extent / 2 >= free_from - 1e-6);
      free_from = slot.centre + slot.extent / 2;
    }
    REQUIRE(free_from <= 500 + 1e-6);
  }
}

}  // namespace digitlab
