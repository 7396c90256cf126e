#include "bench/classroom/store/store.h"

#include "bench/classroom/store/standings.h"
#include "common/os/files.h"
#include "common/testing/testing.h"

namespace digitlab::classroom {
namespace {

TempFolder StoreOfVersion1(const std::string& more_sql = "") {
  TempFolder folder = Unwrap(TempFolder::Make());
  const std::string sql = Unwrap(
      ReadFile(DIGITLAB_SOURCE_DIR "/bench/classroom/store/testdata/version-1.sql", 1 << 20));
  RequireOk(Unwrap(Database::Open(folder.Path() / kStoreFileName)).RunScript(sql + more_sql));
  return folder;
}

TEST_CASE("a store of version 1 opens whole") {
  const TempFolder folder = StoreOfVersion1();
  const auto store = Unwrap(Store::Open(folder.Path()));
  CHECK(store->Code() == "BCDFGH");
  CHECK(store->TeacherKey() == std::string(28, 'T'));
  CHECK(store->CurrentRound().problem == "digit-removal");
  CHECK(store->CurrentRound().terms.seconds == 0.5);
  CHECK(Unwrap(store->StudentWith(std::string(28, 'B')))["name"] == "student-b");
  CHECK(Unwrap(store->SubmissionWith(2))["result"]["counterexample"] == "1\n10\n");
  CHECK(Unwrap(store->SubmissionWith(3))["source"] == "print(3)\n");
  CHECK(Unwrap(store->Attempts(2))[0]["verdict"].is_null());
  CHECK(Unwrap(store->OurCurves("digit-removal", "process")).contains("arithmetic"));
  const std::vector<Json> best = Unwrap(BestAttempts(*store, "digit-removal"));
  REQUIRE(best.size() == 1);
  CHECK(best[0]["id"] == 1);
  CHECK(best[0]["timing"]["curve"][0]["size"] == 1000);
  CHECK(Unwrap(store->AddSubmission(2, "guessing", "a.py", "pass", {})) == 4);
}

TEST_CASE("a store of an unknown version is refused, and left as it was") {
  const TempFolder folder = StoreOfVersion1("PRAGMA user_version = 2;");
  const std::string before = Unwrap(ReadFile(folder.Path() / kStoreFileName, 1 << 20));
  CHECK(Contains(Message(Store::Open(folder.Path()).status()), "version 2"));
  CHECK(Unwrap(ReadFile(folder.Path() / kStoreFileName, 1 << 20)) == before);

  RequireOk(WriteFile(folder.Path() / kStoreFileName, "somebody's notes, and not a database"));
  CHECK(absl::IsInvalidArgument(Store::Open(folder.Path()).status()));
}

TEST_CASE("a verdict under the old limits is dropped once judging starts again") {
  const TempFolder folder = StoreOfVersion1();
  const auto store = Unwrap(Store::Open(folder.Path()));
  const Json result = {{"verdict", "AC"}, {"score", 100}, {"largest_size", 1000}};
  const Json under_way = Unwrap(store->SubmissionWith(3));
  RequireOk(store->JudgeAgain("digit-removal", {.seconds = 3}));
  RequireOk(store->SetResult(under_way, result));
  CHECK(Unwrap(BestAttempts(*store, "digit-removal")).empty());

  for (const Id id : {1, 2, 3})
    RequireOk(store->SetResult(Unwrap(store->SubmissionWith(id)), result));
  const std::vector<Json> best = Unwrap(BestAttempts(*store, "digit-removal"));
  REQUIRE(best.size() == 2);
  CHECK(best[0]["id"] == 2);
  CHECK(best[1]["place"] == 1);
}

}  // namespace
}  // namespace digitlab::classroom
