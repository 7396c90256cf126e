#include "bench/classroom/http/addresses.h"
#include "bench/classroom/http/throttle.h"
#include "common/testing/testing.h"

namespace digitlab::classroom {
namespace {

TEST_CASE("a throttle allows a burst, and then one after each pause") {
  Throttle<std::string> throttle({.burst = 3, .pause_seconds = 6});
  const auto start = std::chrono::steady_clock::now();
  for (int count = 0; count < 3; ++count) {
    CHECK(throttle.SecondsToWait("a", start) == 0);
    throttle.Count("a", start);
  }
  CHECK(throttle.SecondsToWait("a", start) == 6);
  CHECK(throttle.SecondsToWait("b", start) == 0);
  const auto later = start + std::chrono::seconds(6);
  CHECK(throttle.SecondsToWait("a", later) == 0);
  throttle.Count("a", later);
  CHECK(throttle.SecondsToWait("a", later) == 6);
}

TEST_CASE("on a network, any number may name the server, but no other site's name") {
  CHECK(
      CheckHostAndOrigin({.host = "192.0.2.7:8000", .origin = "http://192.0.2.7:8000"}, true).ok());
  CHECK(!CheckHostAndOrigin({.host = "192.0.2.7:8000"}, false).ok());
  CHECK(!CheckHostAndOrigin({.host = "192.0.2.7:8000", .origin = "http://192.0.2.7"}, true).ok());
  CHECK(!CheckHostAndOrigin({.host = "192.0.2.7.elsewhere.invalid:8000"}, true).ok());
  CHECK(!CheckHostAndOrigin({.host = ""}, true).ok());
}

}  // namespace
}  // namespace digitlab::classroom
