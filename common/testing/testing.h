// Catch2 v2 or v3, whichever is installed, and what every test needs.
#pragma once

#if __has_include(<catch2/catch_test_macros.hpp>)
#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>
using Catch::Approx;
#else
#include <catch2/catch.hpp>
#endif

#include <string>
#include <utility>

#include "common/model/status.h"

namespace digitlab {

// Call it before any check. CTest reports the test as skipped; run by hand, it fails.
inline void SkipTest(const std::string& why) { FAIL("CANNOT-RUN-HERE: " << why); }

inline void RequireOk(const absl::Status& status) {
  INFO(Message(status));
  REQUIRE(status.ok());
}

template <typename Value>
Value Unwrap(absl::StatusOr<Value> result) {
  RequireOk(result.status());
  return *std::move(result);
}

inline bool Contains(const std::string& text, const std::string& part) {
  return text.find(part) != std::string::npos;
}

}  // namespace digitlab
