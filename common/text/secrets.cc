#include "common/text/secrets.h"

#include <random>

namespace digitlab {

std::string RandomSecret(std::size_t length) {
  std::random_device device("/dev/urandom");
  std::uniform_int_distribution<std::size_t> place(0, kSecretSigns.size() - 1);
  std::string secret;
  while (secret.size() < length) secret += kSecretSigns[place(device)];
  return secret;
}

bool SameSecret(const std::string& one, const std::string& other) {
  if (one.size() != other.size()) return false;
  int difference = 0;
  for (std::size_t at = 0; at < one.size(); ++at) difference |= one[at] ^ other[at];
  return difference == 0;
}

}  // namespace digitlab
