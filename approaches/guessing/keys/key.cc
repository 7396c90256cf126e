// There is no floor: every position shows in the reply. All zeros gets the sum of the digits.
// Turning one position to 9 takes its digit d out of that sum and puts 9 - d in, which gives d
// away. The last digit is what is left of the sum. So K + 1 queries are enough, the winning one
// included.
//
// At K = 99 a query has 891 replies that do not win. So q queries win against at most
// 1 + 891 + ... + 891^(q - 1) secrets, which first reaches 10^99 at q = 35.
#include <string>

#include "common/ask.h"

void play(int k, const Ask& ask) {
  const std::string zeros(k, '0');
  const int sum = ask(zeros);
  std::string secret;
  int left = sum;
  for (int at = 0; at + 1 < k; ++at) {
    std::string query = zeros;
    query[at] = '9';
    const int digit = (sum + 9 - ask(query)) / 2;
    secret += static_cast<char>('0' + digit);
    left -= digit;
  }
  ask(secret + static_cast<char>('0' + left));
}
