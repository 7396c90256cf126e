// three-probe: use the reply as a ruler, and measure each position from both ends.
//
// The other positions are parked at 4, so they add a distance of at most 5. A probe with 0 then
// reads a digit from 6 to 9, and a probe with 9 reads a digit from 0 to 3. A digit that neither
// probe reads is 4 or 5, and gets a third probe at the end.
// Cost: at most 3K + 1 queries, which is 298 at K = 99.

#include <string>
#include <vector>

#include "common/ask.h"
#include "common/trace.h"

void play(int k, const Ask& ask) {
  std::string guess(k, '4');
  auto probe = [&](int position, char digit) {
    std::string query = guess;
    query[position] = digit;
    return ask(query);
  };

  std::vector<int> four_or_five;
  for (int position = 0; position < k; ++position) {
    TRACE("say", "Measure position {} from 0.", position + 1);
    const int from_zero = probe(position, '0');
    TRACE("say", "Measure position {} from 9.", position + 1);
    const int from_nine = probe(position, '9');
    if (from_zero > 5) {
      guess[position] = static_cast<char>('0' + from_zero);
      TRACE("learn", "It was {} away from 0, so it is {}.", from_zero, from_zero);
    } else if (from_nine > 5) {
      guess[position] = static_cast<char>('9' - from_nine);
      TRACE("learn", "It is {} away from 9, so it is {}.", from_nine, 9 - from_nine);
    } else {
      four_or_five.push_back(position);
      TRACE("learn", "Neither reply was above 5, so it is 4 or 5.");
    }
  }

  // Every position is now at most 1 away, so a probe with 0 replies with the digit itself.
  for (int position : four_or_five) {
    TRACE("say", "Nothing else is far away now. Measure position {} from 0 again.", position + 1);
    guess[position] = static_cast<char>('0' + probe(position, '0'));
    TRACE("learn", "It is {}.", guess[position] - '0');
  }
  TRACE("say", "Every digit is known.");
  ask(guess);
}
