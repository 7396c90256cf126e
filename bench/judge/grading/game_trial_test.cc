// The ways in which an interactive program goes wrong.
#include "bench/export/export.h"
#include "bench/judge/grading/conversation.h"
#include "bench/judge/judge_testing.h"

namespace digitlab {
namespace {

Judgement PlayShell(const std::string& script) {
  Sitting sitting = OneDigit();
  sitting.task.limits.seconds = 0.3;
  return sitting.Judge(ShellProgram("read k\n" + script));
}

TEST_CASE("a malformed query is WA on every run, whatever the program does next") {
  for (int run = 0; run < 5; ++run) {
    CheckVerdict(PlayShell("echo x; kill -SEGV $$"), "WA", "query 1, 'x', is malformed");
    CheckVerdict(PlayShell("echo 12; while :; do read r; done"), "WA", "is malformed");
  }
}

TEST_CASE("a program that never flushes is IDLE, with a hint") {
  CheckVerdict(OneDigit().Judge(CProgram(R"(int k; scanf("%d", &k); puts("0"); scanf("%d", &k);)")),
               "IDLE", "flush");
  CheckVerdict(PlayShell("printf 0; read r"), "IDLE", "must end with a new line");
}

TEST_CASE("a program that sends queries without reading is WA at query 301") {
  const Judgement judgement = SittingWith("guessing", {{3}}).Judge(ShellProgram("exec yes 0"));
  CheckVerdict(judgement, "WA", "query 301");
  CHECK(judgement.counterexample->outcome.game.turns.size() == 300);
  CHECK(judgement.counterexample->test.input == "1");
}

TEST_CASE("query 300 may still win") {
  CheckVerdict(PlayShell("yes 5 | head -n 299; echo 0"), "AC");
  CheckVerdict(PlayShell("yes 5 | head -n 300; echo 0"), "WA", "query 301");
}

TEST_CASE("a program must end once it has won") {
  CheckVerdict(PlayShell("echo 0; read r; while :; do :; done"), "TLE", "found the secret");
  CheckVerdict(PlayShell("echo 0; read r; echo 1"), "WA", "must end when the reply is 0");
  CheckVerdict(PlayShell("echo 0; while read r; do :; done"), "AC");
  CheckVerdict(PlayShell("printf 0"), "AC");
}

TEST_CASE("a program that exits at once is WA, and one that crashes is RE") {
  CheckVerdict(OneDigit().Judge(ShellProgram("")), "WA", "ended after 0 queries");
  CheckVerdict(PlayShell("echo 5; kill -SEGV $$"), "RE");
}

TEST_CASE("endless output ends a game") {
  CheckVerdict(PlayShell("exec yes ''"), "OLE");
  CheckVerdict(PlayShell("exec cat /dev/zero"), "WA", "malformed");
}

TEST_CASE("a conversation takes its text in any pieces") {
  const auto referee = Unwrap(ProblemNamed("guessing").interactive->referee("36"));
  Conversation talk(*referee, 300);
  CHECK(talk.Opening() == "2\n");
  CHECK(talk.Hear("0").empty());
  CHECK(talk.Hear("0\r\n\n60 \n06\n3") == "6\n6\n3\n");
  CHECK(!talk.Won());
  CHECK(talk.Hear("6\n") == "0\n");
  CHECK(talk.Won());
  CHECK(talk.Mistake().empty());
}

TEST_CASE("guessing is scored by subtasks, with query counts beside the score", "[slow]") {
  const Problem& problem = ProblemNamed("guessing");
  const Approach& yes_no = *Unwrap(FindApproach(problem, "yes-no"));
  Sitting sitting = WholeSitting(problem);
  const Judgement judgement = sitting.Judge(
      OneSource(Language::kCpp, Unwrap(ExportApproach(problem, yes_no, Io::kConsole))));
  CheckVerdict(judgement, "WA", "query 301");
  CHECK(judgement.score == 70);
  REQUIRE(judgement.queries);
  CHECK(judgement.queries->worst <= 9 * judgement.largest_size + 1);
  CHECK(judgement.queries->adversary >= judgement.queries->worst);
  CHECK(judgement.counterexample->test.size < judgement.counterexample->origin->input.size());
}

}  // namespace
}  // namespace digitlab
