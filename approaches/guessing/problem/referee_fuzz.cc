// The judge's side of the protocol, against whatever a program may send. The first byte picks K,
// and each line after it is a query: as it stands, and then bent into a valid one.
#include <cstdint>
#include <cstdlib>
#include <sstream>

#include "approaches/guessing/problem/adversary.h"
#include "approaches/guessing/problem/knowledge.h"
#include "approaches/guessing/problem/rules.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace digitlab;
  using namespace digitlab::guessing;
  if (size == 0) return 0;
  const int digits = 1 + data[0] % kMaxDigits;
  const std::unique_ptr<Referee> adversary = MakeAdversary(digits);
  std::vector<Turn> turns;
  std::istringstream lines(std::string(data + 1, data + size));
  for (std::string line; std::ssize(turns) < kQueryLimit && std::getline(lines, line);) {
    const bool valid =
        std::ssize(line) == digits && line.find_first_not_of("0123456789") == std::string::npos;
    if (!valid && adversary->Reply(line).ok()) std::abort();
    line.resize(digits, '4');
    for (char& byte : line) byte = static_cast<char>('0' + (byte & 0xf) % 10);
    const absl::StatusOr<int> reply = adversary->Reply(line);
    if (!reply.ok()) std::abort();
    turns.push_back({line, *reply});
    if (*reply == 0) break;
  }

  // A referee that had held the adversary's secret all along must have said the same.
  const auto honest = MakeReferee(adversary->Secret());
  if (!honest.ok()) std::abort();
  Knowledge knowledge(digits);
  for (const Turn& turn : turns) {
    if ((*honest)->Reply(turn.query).value_or(-1) != turn.reply) std::abort();
    knowledge.Learn(turn.query, turn.reply);
  }
  if (knowledge.Contradictory()) std::abort();
  return 0;
}
