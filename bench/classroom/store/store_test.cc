#include "bench/classroom/store/store.h"

#include <chrono>
#include <thread>

#include "bench/classroom/store/standings.h"
#include "common/os/files.h"
#include "common/testing/testing.h"

namespace digitlab::classroom {
namespace {

TempFolder StoreOfVersion(int version, const std::string& more_sql = "") {
  TempFolder folder = Unwrap(TempFolder::Make());
  const std::string sql =
      Unwrap(ReadFile(DIGITLAB_SOURCE_DIR "/bench/classroom/store/testdata/version-" +
                          std::to_string(version) + ".sql",
                      1 << 20));
  RequireOk(Unwrap(Database::Open(folder.Path() / kStoreFileName)).RunScript(sql + more_sql));
  return folder;
}

TEST_CASE("a store of each version opens whole") {
  const TempFolder folder = StoreOfVersion(GENERATE(1, 2, 3));
  const auto store = Unwrap(Store::Open(folder.Path()));
  CHECK(store->Code() == "BCDFGH");
  CHECK(store->TeacherKey() == std::string(28, 'T'));
  CHECK(store->CurrentRound().problem == "digit-removal");
  CHECK(store->CurrentRound().terms.seconds == 0.5);
  CHECK(Unwrap(store->StudentWith(std::string(28, 'B'))).name == "student-b");
  CHECK(Unwrap(store->AttemptWith(2)).report["counterexample"] == "1\n10\n");
  CHECK(Unwrap(store->AttemptWith(3)).source == "print(3)\n");
  CHECK(!Unwrap(store->Attempts(2)).at(0).mark);
  CHECK(Unwrap(store->OurCurves("digit-removal", CurveScope::kProcess)).contains("arithmetic"));
  const std::vector<BestAttempt> best = Unwrap(BestAttempts(*store, "digit-removal"));
  REQUIRE(best.size() == 1);
  CHECK(best[0].id == 1);
  CHECK(best[0].timing.value().curve.at(0).size == 1000);
  CHECK(Unwrap(store->AddAttempt(2, "guessing", "a.py", "pass", {})) == 4);
}

TEST_CASE("a game's curve from an earlier version stays until it is measured again") {
  const TempFolder folder = StoreOfVersion(
      GENERATE(1, 2),
      "UPDATE submissions SET timing_json = replace(timing_json, 'process', 'queries');");
  const Attempt attempt = Unwrap(Unwrap(Store::Open(folder.Path()))->AttemptWith(1));
  CHECK(attempt.HasCurve());
  CHECK(!attempt.Measured());
}

TEST_CASE("of equal marks the fastest counts, and a better mark before that") {
  const TempFolder folder = StoreOfVersion(3);
  const auto store = Unwrap(Store::Open(folder.Path()));
  const auto hand_in = [&](int score, std::optional<double> seconds) {
    const Attempt attempt{.id = Unwrap(store->AddAttempt(1, "bosumflat", "a.py", "pass", {}))};
    RequireOk(store->SetMark(attempt, {Verdict::kAC, score, 5000}, Json::object()));
    if (seconds)
      RequireOk(store->SetTiming(
          attempt, {CurveScope::kProcess, "A", {{5000, *seconds, *seconds, *seconds}}}));
    return attempt.id;
  };
  const auto best = [&] { return Unwrap(BestAttempts(*store, "bosumflat")).at(0).id; };
  hand_in(50, 0.3);
  const Id fast = hand_in(50, 0.1);
  hand_in(50, 0.2);
  hand_in(50, std::nullopt);
  CHECK(best() == fast);
  const Id same_again = hand_in(50, 0.101);
  CHECK(best() == same_again);
  const Id slow_but_right = hand_in(100, 0.9);
  CHECK(best() == slow_but_right);
}

TEST_CASE("an upgraded store has the tables of a new one") {
  const auto columns = [](const TempFolder& folder) {
    RequireOk(Store::Open(folder.Path()).status());
    return Unwrap(
        Unwrap(Database::Open(folder.Path() / kStoreFileName))
            .Query("SELECT part.name AS part, each.* FROM sqlite_master AS part LEFT JOIN "
                   "pragma_table_info(part.name) AS each ORDER BY 1, 2"));
  };
  const Json fresh = columns(Unwrap(TempFolder::Make()));
  CHECK(columns(StoreOfVersion(1)) == fresh);
  CHECK(columns(StoreOfVersion(2)) == fresh);
  CHECK(columns(StoreOfVersion(3)) == fresh);
}

TEST_CASE("the site's key is made once, and is not the teacher's") {
  const TempFolder folder = StoreOfVersion(GENERATE(1, 2, 3));
  const std::string key = Unwrap(Store::Open(folder.Path()))->SiteKey();
  CHECK(key.size() == 28);
  CHECK(key != std::string(28, 'T'));
  CHECK(Unwrap(Store::Open(folder.Path()))->SiteKey() == key);
}

TEST_CASE("a stored class's problem was not set for a newcomer, until it is set again") {
  const TempFolder folder = StoreOfVersion(GENERATE(1, 2, 3));
  const auto store = Unwrap(Store::Open(folder.Path()));
  RequireOk(store->AddStudent("student-c", "token"));
  CHECK(Unwrap(store->JoinedTooLateFor("digit-removal")) ==
        std::set{Unwrap(store->StudentWith("token")).id});
  SECTION("by a classmate's attempt") {
    Unwrap(store->AddAttempt(1, "digit-removal", "a.py", "pass", {}));
  }
  SECTION("by opening the round") {
    for (const bool open : {false, true})
      RequireOk(store->SetRound({.problem = "digit-removal", .open = open}));
  }
  CHECK(Unwrap(store->JoinedTooLateFor("digit-removal")).empty());
}

TEST_CASE("a problem is set for those who join during its lesson, and no later") {
  const TempFolder folder = Unwrap(TempFolder::Make());
  const auto store = Unwrap(Store::Open(folder.Path()));
  RequireOk(store->SetRound({.problem = "digit-removal"}));
  RequireOk(store->AddStudent("late", "one"));
  const Round next =
      GENERATE(Round{.problem = "bosumflat"}, Round{.problem = "digit-removal", .open = false});
  RequireOk(store->SetRound(next));
  std::this_thread::sleep_for(
      std::chrono::milliseconds(2));  // The store's clock has no finer tick.
  RequireOk(store->AddStudent("too late", "two"));
  CHECK(Unwrap(store->JoinedTooLateFor("digit-removal")) == std::set<Id>{2});
}

TEST_CASE("two names of version 1 that now count as one are both kept") {
  const TempFolder folder = StoreOfVersion(1, R"(
    UPDATE students SET name = iif(id = 1, 'Elev Ș', 'elev ş');
    INSERT INTO students VALUES (7, 'gone', 'Student 7', NULL);
    DELETE FROM students WHERE id = 7;
    UPDATE classroom SET round_json = json_set(round_json, '$.hold_back', json('true'));)");
  const auto store = Unwrap(Store::Open(folder.Path()));
  CHECK(store->CurrentRound().held_back == std::set<std::string>{"digit-removal"});
  CHECK(Unwrap(store->StudentWith(std::string(28, 'C'))).name == "Elev Ș");
  CHECK(Unwrap(store->Attempts(1)).size() == 2);
  CHECK(Unwrap(store->Attempts(2)).size() == 1);

  RequireOk(store->Unseat(2));
  CHECK(absl::IsNotFound(store->Reseat("Elev Ș", "one")));
  RequireOk(store->Reseat("elev ş", "two"));
  CHECK(Unwrap(store->StudentWith("two")).id == 2);
  RequireOk(store->AddStudent("student-c", "three"));
  CHECK(Unwrap(store->StudentWith("three")).id == 8);

  RequireOk(store->Remove(1));
  RequireOk(store->Erase(1));
  CHECK(absl::IsNotFound(store->AttemptWith(1).status()));
}

TEST_CASE("a damaged store is named, and left as it was") {
  const TempFolder folder = StoreOfVersion(GENERATE(1, 2, 3));
  const std::filesystem::path file = folder.Path() / kStoreFileName;
  std::string bytes = Unwrap(ReadFile(file, 1 << 20));
  SECTION("cut short") { bytes.resize(bytes.size() - 4096); }
  SECTION("a page from another moment") { bytes[bytes.rfind(std::string(28, 'B'))] = 'D'; }
  SECTION("a broken record") { bytes[bytes.find("{\"feedback")] = '?'; }
  RequireOk(WriteFile(file, bytes));
  const std::string message = Message(Store::Open(folder.Path()).status());
  CHECK(Contains(message, std::string(kStoreFileName) + ": the store is damaged"));
  CHECK(Unwrap(ReadFile(file, 1 << 20)) == bytes);
}

TEST_CASE("with no problem chosen, only this round is judged again, and never more strictly") {
  const TempFolder folder = StoreOfVersion(1);
  const auto store = Unwrap(Store::Open(folder.Path()));
  CHECK(Unwrap(store->JudgeRoundAgain("digit-removal", {})) == 0);
  const Id earlier = Unwrap(store->AddAttempt(1, "digit-removal", "a.py", "pass", {}));
  const Id later = Unwrap(store->AddAttempt(1, "bosumflat", "a.py", "pass", {}));
  CHECK(Unwrap(store->JudgeRoundAgain("bosumflat", {.seconds = 2.5, .memory_mb = 16})) == 1);
  CHECK(Unwrap(store->AttemptWith(1)).mark.value().verdict == Verdict::kAC);
  CHECK(Unwrap(store->AttemptWith(earlier)).terms == Terms());
  CHECK(Unwrap(store->AttemptWith(later)).terms == Terms{.seconds = 2.5});
}

TEST_CASE("a store of an unknown version is refused, and left as it was") {
  const TempFolder folder = StoreOfVersion(1, "PRAGMA user_version = 4;");
  const std::string before = Unwrap(ReadFile(folder.Path() / kStoreFileName, 1 << 20));
  CHECK(Contains(Message(Store::Open(folder.Path()).status()), "version 4"));
  CHECK(Unwrap(ReadFile(folder.Path() / kStoreFileName, 1 << 20)) == before);

  RequireOk(WriteFile(folder.Path() / kStoreFileName, "somebody's notes, and not a database"));
  CHECK(absl::IsInvalidArgument(Store::Open(folder.Path()).status()));
}

TEST_CASE("a verdict under the old limits is dropped once judging starts again") {
  const TempFolder folder = StoreOfVersion(1);
  const auto store = Unwrap(Store::Open(folder.Path()));
  const Mark mark = {Verdict::kAC, 100, 1000};
  const WholeAttempt under_way = Unwrap(store->AttemptWith(3));
  CHECK(Unwrap(store->JudgeAgain("digit-removal", {.seconds = 3})) == 3);
  RequireOk(store->SetMark(under_way, mark, Json::object()));
  CHECK(Unwrap(BestAttempts(*store, "digit-removal")).empty());

  for (const Id id : {1, 2, 3})
    RequireOk(store->SetMark(Unwrap(store->AttemptWith(id)), mark, Json::object()));
  const std::vector<BestAttempt> best = Unwrap(BestAttempts(*store, "digit-removal"));
  REQUIRE(best.size() == 2);
  CHECK(best[0].id == 2);
  CHECK(best[1].place == 1);
  const std::vector<EarlierMark> earlier = Unwrap(store->AttemptWith(1)).earlier;
  REQUIRE(earlier.size() == 1);
  CHECK(earlier[0].verdict == Verdict::kAC);
  CHECK(earlier[0].score == 100);
  CHECK(earlier[0].terms == Terms{.seconds = 0.5});
}

}  // namespace
}  // namespace digitlab::classroom
