#include "common/text/person_names.h"

#include "common/testing/testing.h"

namespace digitlab {
namespace {

TEST_CASE("a name has one key however it is typed, and another name has another") {
  for (const char* typed : {"elev ș", "Elev Ş", "ELEV S\u0326", "Elev s\u0327", "El\u200Bev Ș"}) {
    CHECK(NameKey(typed) == NameKey("Elev Ș"));
  }
  CHECK(NameKey("УЧЕНИК Й") == NameKey("ученик и\u0306"));
  CHECK(NameKey("Elev S") != NameKey("Elev Ș"));
  CHECK(NameKey("Skolēns") != NameKey("Skolens"));
}

TEST_CASE("bare words have no case, accents or punctuation") {
  CHECK(BareWords("9A - Skolēns_Ș.(2)") == std::vector<std::string>{"9a", "skolens", "s", "2"});
}

}  // namespace
}  // namespace digitlab
