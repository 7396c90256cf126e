#include <algorithm>
#include <cstdlib>
#include <string>

// What is wrong with a query, or nothing.
std::string objection(const std::string& secret, const std::string& query) {
  if (query.find_first_not_of("0123456789") != std::string::npos) {
    return "has a character that is not a digit (the digit 3 is '0' + 3)";
  }
  return query.size() == secret.size() ? "" : "does not have K digits";
}

int reply_to(const std::string& secret, const std::string& query) {
  int largest = 0;
  for (std::size_t i = 0; i < secret.size(); ++i) {
    largest = std::max(largest, std::abs(secret[i] - query[i]));
  }
  return largest;
}
