// enumerate: ask every string in turn, 000, 001, 002 and so on.
//
// It hears only "you won" or "not yet", and throws the rest of each reply away.
// Cost: at most 10^K queries, so three digits can already take more than the 300 allowed.

#include <string>

#include "common/ask.h"
#include "common/trace.h"

void play(int k, const Ask& ask) {
  std::string query(k, '0');
  while (true) {
    TRACE("say", "Try the next string.");
    ask(query);

    // Add one, as on paper: nines turn into zeros and carry to the left.
    int position = k - 1;
    while (position >= 0 && query[position] == '9') {
      query[position] = '0';
      --position;
    }
    if (position < 0) return;
    ++query[position];
  }
}
