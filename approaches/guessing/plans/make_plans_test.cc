#include "common/os/files.h"
#include "common/os/process.h"
#include "common/testing/testing.h"

namespace digitlab::guessing::plans {
namespace {

TEST_CASE("make_plans writes the committed plans", "[slow]") {
  const auto [strategy, header] =
      GENERATE(std::pair{"blocks", "blocks_plan.h"}, std::pair{"best-average", "average_plan.h"});
  const std::filesystem::path problem = DIGITLAB_SOURCE_DIR "/approaches/guessing";
  const TempFolder folder = Unwrap(TempFolder::Make());
  const std::filesystem::path made = folder.Path() / header;
  const ProcessResult run = Unwrap(
      RunProcess({.arguments = {DIGITLAB_MAKE_PLANS, strategy, made}, .timeout_seconds = 900}));
  INFO(run.errors);
  REQUIRE(run.exit_status == 0);
  constexpr std::size_t kMaxBytes = 1'000'000;
  CHECK(Unwrap(ReadFile(made, kMaxBytes)) == Unwrap(ReadFile(problem / header, kMaxBytes)));
}

}  // namespace
}  // namespace digitlab::guessing::plans
