#include "bench/classroom/secrets.h"

#include <random>
#include <string_view>

namespace digitlab::classroom {

std::string RandomSecret(std::size_t length) {
  constexpr std::string_view kSigns = "23456789BCDFGHJKMNPQRSTVWXZ";
  std::random_device device("/dev/urandom");
  std::uniform_int_distribution<std::size_t> place(0, kSigns.size() - 1);
  std::string secret;
  while (secret.size() < length) secret += kSigns[place(device)];
  return secret;
}

bool SameSecret(const std::string& one, const std::string& other) {
  if (one.size() != other.size()) return false;
  int difference = 0;
  for (std::size_t at = 0; at < one.size(); ++at) difference |= one[at] ^ other[at];
  return difference == 0;
}

}  // namespace digitlab::classroom
