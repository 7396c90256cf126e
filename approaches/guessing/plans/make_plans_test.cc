#include "common/os/files.h"
#include "common/os/process.h"
#include "common/testing/testing.h"

namespace digitlab::guessing::plans {
namespace {

TEST_CASE("make_plans writes the committed plan of blocks", "[slow]") {
  const TempFolder folder = Unwrap(TempFolder::Make());
  const std::filesystem::path made = folder.Path() / "plan.h";
  const ProcessResult run = Unwrap(
      RunProcess({.arguments = {DIGITLAB_MAKE_PLANS, "blocks", made}, .timeout_seconds = 900}));
  INFO(run.errors);
  REQUIRE(run.exit_status == 0);
  constexpr std::size_t kMaxBytes = 1'000'000;
  CHECK(Unwrap(ReadFile(made, kMaxBytes)) ==
        Unwrap(ReadFile(DIGITLAB_SOURCE_DIR "/approaches/guessing/blocks_plan.h", kMaxBytes)));
}

}  // namespace
}  // namespace digitlab::guessing::plans
