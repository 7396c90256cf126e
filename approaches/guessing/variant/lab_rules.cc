#include <cstdlib>
#include <string>

// What is wrong with a query, or nothing.
std::string objection(const std::string& secret, const std::string& query) {
  const bool digits = query.find_first_not_of("0123456789") == std::string::npos;
  return digits && query.size() == secret.size() ? "" : "is not K digits (the digit 3 is '0' + 3)";
}

int reply_to(const std::string& secret, const std::string& query) {
  int sum = 0;
  for (std::size_t i = 0; i < secret.size(); ++i) sum += std::abs(secret[i] - query[i]);
  return sum;
}
