#include "approaches/guessing/problem/play/protocol.h"

#include <sstream>

#include "approaches/guessing/problem/testing.h"

namespace digitlab::guessing {
namespace {

struct Spoken {
  absl::Status status;
  std::string output;
};

Spoken Speak(const std::string& judge, const std::string& name = "two-pass", bool force = false) {
  std::istringstream input(judge);
  std::ostringstream output;
  const absl::Status status = SpeakProtocol(&Strategy(name), force, input, output);
  return {status, output.str()};
}

TEST_CASE("the protocol takes the judge's lines however they were saved") {
  for (const char* judge : {"2\n3\n6\n6\n0\n", "2\r\n3\r\n6\r\n6\r\n0\r\n", "2\r3\r6\r6\r0",
                            "\uFEFF2\n\n 3 \n\t6\n6\u00A0\n0", "2\n3\n6\n6\n0\nnever read"}) {
    const Spoken spoken = Speak(judge);
    RequireOk(spoken.status);
    CHECK(spoken.output == "04\n30\n96\n36\n");
  }
}

TEST_CASE("a bad K, an impossible reply or an early end is bad input, with its line and cause") {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"", "line 1: the input ended before the judge had sent K"},
      {"0\n", "line 1: K is a whole number from 1 to 99"},
      {"100\n", "not '100'"},
      {"-3\n", "not '-3'"},
      {"2.0\n", "not '2.0'"},
      {std::string("2\0\n\0", 4), "line 1: the line has zero bytes, like UTF-16"},
      {"2 3\n", "alone on its line"},
      {"99999999999999999999\n", "K is a whole number"},
      {"2\n", "line 2: the input ended before the reply to query 1"},
      {"2\r\n3\r\nsix\r\n", "line 3: a reply is one digit from 0 to 9, not 'six'"},
      {"2\n10\n", "not '10'"},
      {"2\n-1\n", "not '-1'"},
      {"2\n3\n9\n", "line 3: the reply 9 to 30 is impossible: it contradicts query 1 (04 got 3)"},
      {"2\n3\n0\n", "the reply 0 to 30 is impossible"},
      {"2\n3\n6\n6\n1\n", "line 5: the reply 1 to 36 is impossible"},
      {"1\n5\n4\n9\n", "no digit can be that far"},
      {"2\n" + std::string(5000, '7'), "line 2: the line is longer than 1000 bytes"},
      {std::string(5000, '\n'), "blank lines in a row"},
  };
  for (const auto& [judge, cause] : cases) {
    const absl::Status status = Speak(judge).status;
    INFO(Message(status));
    CHECK(ExitStatus(status) == 2);
    CHECK(Contains(Message(status), cause));
  }
}

TEST_CASE("a judge that always says the same is won against or found out") {
  for (const Approach& strategy : TheProblem().approaches) {
    for (char reply = '1'; reply <= '9'; ++reply) {
      std::string judge = std::to_string(strategy.max_size) + "\n";
      for (int line = 0; line < 20'000; ++line) judge += {reply, '\n'};
      INFO(strategy.name << " hearing " << reply);
      CHECK(Contains(Message(Speak(judge, strategy.name).status), "is impossible"));
    }
  }
}

TEST_CASE("a strategy past its size refuses before any query, unless it is forced") {
  const Spoken refused = Speak("9\n0\n", "enumerate");
  CHECK(Contains(Message(refused.status), "enumerate is meant for K up to 4"));
  CHECK(refused.output.empty());
  CHECK(Speak("9\n0\n", "enumerate", true).output == "000000000\n");
  CHECK(ExitStatus(Speak("99\n0\n", "minimax", true).status) == 1);
}

}  // namespace
}  // namespace digitlab::guessing
