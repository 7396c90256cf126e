#include "common/text/word_lists.h"

#include "common/testing/testing.h"

namespace digitlab {
namespace {

TEST_CASE("a word must be in a list whole, and a phrase may be anywhere in a text") {
  for (const char* word : {"in", "input", "out"}) CHECK(IsAmong(word, "in input out"));
  for (const char* word : {"", "put", "in input"}) CHECK(!IsAmong(word, "in input out"));
  CHECK(HasAny("std::cin >> n", {"scanf", "cin"}));
  CHECK(!HasAny("puts(s)", {"scanf", "cin"}));
}

}  // namespace
}  // namespace digitlab
