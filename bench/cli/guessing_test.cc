// `solve guessing` and `play` as processes.
#include <sys/wait.h>
#include <unistd.h>

#include <array>

#include "approaches/problems.h"
#include "bench/cli/cli_testing.h"

namespace digitlab {
namespace {

// Referees `digitlab solve guessing` over real pipes, and returns the number of queries to the win.
int QueriesOverPipes(const std::string& strategy, Referee& referee) {
  std::array<int, 2> replies{}, queries{};
  REQUIRE(pipe(replies.data()) == 0);
  REQUIRE(pipe(queries.data()) == 0);
  const pid_t child = fork();
  REQUIRE(child >= 0);
  if (child == 0) {
    dup2(replies[0], STDIN_FILENO);
    dup2(queries[1], STDOUT_FILENO);
    close(replies[1]);
    alarm(120);  // A forgotten flush fails the test, and does not hang it.
    execl(DIGITLAB_COMMAND, "digitlab", "solve", "guessing", "--approach", strategy.c_str(),
          nullptr);
    _exit(127);
  }
  close(queries[1]);

  int count = 0;
  int reply = -1;
  std::string query;
  RequireOk(WriteAll(replies[1], std::to_string(referee.Size()) + "\n", "the pipe"));
  for (char next = 0; read(queries[0], &next, 1) == 1;) {
    if (next != '\n') {
      query += next;
      continue;
    }
    REQUIRE(reply != 0);
    reply = Unwrap(referee.Reply(std::exchange(query, "")));
    ++count;
    RequireOk(WriteAll(replies[1], std::to_string(reply) + "\n", "the pipe"));
  }
  int status = -1;
  waitpid(child, &status, 0);
  for (const int end : {replies[0], replies[1], queries[0]}) close(end);
  CHECK(status == 0);
  CHECK(reply == 0);
  return count;
}

TEST_CASE("every strategy wins over real pipes, in as many queries as in process") {
  const Problem& problem = *Unwrap(FindProblem("guessing"));
  const InteractiveRules& rules = *problem.interactive;
  for (const Approach& strategy : problem.approaches) {
    const auto check = [&](const std::function<std::unique_ptr<Referee>()>& make) {
      const std::unique_ptr<Referee> referee = make();
      const int queries = QueriesOverPipes(strategy.name, *referee);
      INFO(strategy.name << " on " << referee->Secret());
      CHECK(queries == std::ssize(RunGame(strategy.code.plain.play, *make()).turns));
      CHECK(queries <= (strategy.proved_bound != nullptr ? strategy.proved_bound(referee->Size())
                                                         : rules.query_limit));
    };
    const std::vector<std::size_t> sizes = {99, 1, 2, 3, 7, 20, 31};
    std::size_t next = 0;
    for (const Shape& shape : problem.shapes) {
      const std::size_t size = std::min(sizes[next++ % sizes.size()], strategy.max_size);
      check([&] { return Unwrap(rules.referee(SecretText(Generate(shape, size, 1)))); });
    }
    check([&] { return rules.adversary(static_cast<int>(strategy.max_size)); });
  }
}

TEST_CASE("solve guessing ends on bad, early and endless input") {
  const Workspace workspace;
  for (const char* judge : {"true", "echo 0", "echo 5", "yes 5", "yes 99", "yes ''",
                            "cat /dev/zero", "(echo 99; yes 9)", "(echo 3; yes 7 | tr -d '\\n')"}) {
    const ProcessResult result = workspace.Shell(std::string(judge) + R"( | "$0" solve guessing)");
    INFO(judge << ": " << result.errors);
    CHECK(result.exit_status == 2);
    CHECK(Contains(result.errors, "standard input, line "));
  }
}

TEST_CASE("solve guessing and play report a failed write") {
  const Workspace workspace;
  for (const char* script :
       {R"(echo 3 | "$0" solve guessing > /dev/full)", R"("$0" play --size 3 > /dev/full)"}) {
    const ProcessResult result = workspace.Shell(script);
    CHECK(result.exit_status == 3);
    CHECK(Contains(result.errors, "No space left"));
  }
}

TEST_CASE("play holds the secret that gen prints for the same seed") {
  const Workspace workspace;
  const std::string secret =
      workspace.Run({"gen", "guessing", "--size", "4", "--seed", "9"}).output;
  const ProcessResult result = workspace.Run({"play", "--size", "4", "--seed", "9"}, secret);
  CHECK(result.exit_status == 0);
  CHECK(Contains(result.output, "in 1 query."));
}

TEST_CASE("play lets a named strategy guess, and lists the names after a wrong one") {
  const Workspace workspace;
  CHECK(Contains(
      workspace.Run({"play", "--size", "2", "--approach", "two-pass"}, "3\n6\n6\n0\n").output,
      "two-pass found 36"));
  CheckRefused(workspace.Run({"play", "--approach", "twopass"}), "three-probe, two-pass");
}

}  // namespace
}  // namespace digitlab
