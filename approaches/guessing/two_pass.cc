// two-pass: let the first pass lower the floor, so that the second can read every digit.
//
// Pass 1 probes each position with 0. That reads a digit from 6 to 9, and shows any other to lie
// in 0..5. Parked at 3, such a digit is at most 3 away: the floor has dropped from 5 to 3.
// Pass 2 probes those positions with 9, which is at least 4 away, and so is always heard.
// Cost: at most 2K + 1 queries, which is 199 at K = 99; about 1.6K + 1 on average.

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

  std::vector<int> still_open;
  for (int position = 0; position < k; ++position) {
    TRACE("say", "Pass 1: measure position {} from 0.", position + 1);
    const int reply = probe(position, '0');
    if (reply > 5) {
      guess[position] = static_cast<char>('0' + reply);
      TRACE("learn", "That is above the floor of 5, so the digit is {}.", reply);
    } else {
      guess[position] = '3';
      still_open.push_back(position);
      TRACE("learn", "That is not above the floor of 5, so the digit is in 0..5. Park it at 3.");
    }
  }

  for (int position : still_open) {
    TRACE("say", "Pass 2: the floor is 3. Measure position {} from 9.", position + 1);
    guess[position] = static_cast<char>('9' - probe(position, '9'));
    TRACE("learn", "The digit is {}.", guess[position] - '0');
  }
  TRACE("say", "Every digit is known.");
  ask(guess);
}
