// Runs a check under every instruction set that both this build and this CPU have.
#pragma once

#include <hwy/targets.h>

#include <cstdint>

#include "absl/cleanup/cleanup.h"
#include "common/testing/testing.h"

namespace digitlab {

template <typename Check>
void ForEachVectorTarget(Check check) {
  const absl::Cleanup restore = [] { hwy::SetSupportedTargetsForTest(0); };
  // A build for one instruction set uses it whatever Highway detects, as on a Raspberry Pi.
  hwy::SetSupportedTargetsForTest(HWY_SUPPORTED_TARGETS);
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    INFO("vector target " << hwy::TargetName(target));
    hwy::SetSupportedTargetsForTest(target);
    check();
  }
}

}  // namespace digitlab
