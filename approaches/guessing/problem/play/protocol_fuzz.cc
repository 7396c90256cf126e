// The program's side of the protocol, and `play`, against whatever a judge or a person may send.
// The first byte picks the strategy and the command; the rest is standard input.
#include <cstdint>
#include <cstdlib>
#include <sstream>

#include "approaches/descriptions.h"
#include "approaches/guessing/problem/play/play.h"
#include "approaches/guessing/problem/play/protocol.h"
#include "approaches/guessing/problem/rules.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace digitlab;
  static const Problem problem = guessing::Describe();
  if (size == 0) return 0;
  const Approach& strategy = problem.approaches[data[0] % 16 % problem.approaches.size()];
  const int command = data[0] / 16 % 4;
  std::istringstream input(std::string(data + 1, data + size));
  std::ostringstream output;

  absl::Status status;
  if (command == 2) {
    status = guessing::PlayAtTerminal({.secret = "036"}, input, output);
  } else if (command == 3) {
    status = guessing::PlayAtTerminal({.size = 3, .guesser = &strategy}, input, output);
  } else {
    status = guessing::SpeakProtocol(&strategy, false, input, output);
    std::istringstream queries(output.str());
    const int digits = static_cast<int>(output.str().find('\n'));
    for (std::string query; std::getline(queries, query);) {
      if (!guessing::CheckQuery(query, digits).ok()) std::abort();
    }
  }
  // Possible replies lead to a win, so the only failure is the input's, and it is explained.
  if (!status.ok() && (ExitStatus(status) != 2 || status.message().empty())) std::abort();
  return 0;
}
