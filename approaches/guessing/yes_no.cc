// yes-no: each query asks whether one position holds one value.
//
// The other positions are parked at 4, from where no digit is more than 5 away. So a reply of 6
// can only come from the probed position, and a probe 6 away from v asks "is it v?". No digit is
// 6 away from 4 or 5, so those two are told apart at the end.
// Cost: at most 9K + 1 queries, which stays within 300 up to K = 33.

#include <string>
#include <vector>

#include "common/ask.h"
#include "common/trace.h"

void play(int k, const Ask& ask) {
  std::string guess(k, '4');
  auto probe = [&](int position, int digit) {
    std::string query = guess;
    query[position] = static_cast<char>('0' + digit);
    return ask(query);
  };

  std::vector<int> four_or_five;
  for (int position = 0; position < k; ++position) {
    for (int value : {0, 1, 2, 3, 6, 7, 8, 9}) {
      const int six_away = value < 4 ? value + 6 : value - 6;
      TRACE("say", "Does position {} hold {}? Only a reply of 6 means yes.", position + 1, value);
      if (probe(position, six_away) == 6) {
        guess[position] = static_cast<char>('0' + value);
        TRACE("learn", "Yes.");
        break;
      }
      TRACE("learn", "No.");
    }
    if (guess[position] == '4') four_or_five.push_back(position);
  }

  // Every position is now at most 1 away, so a probe with 0 replies with the digit itself.
  for (int position : four_or_five) {
    TRACE("say", "Position {} is 4 or 5. Is it 5?", position + 1);
    if (probe(position, 0) == 5) guess[position] = '5';
    TRACE("learn", guess[position] == '5' ? "Yes." : "No.");
  }
  TRACE("say", "Every digit is known.");
  ask(guess);
}
