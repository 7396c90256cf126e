// The class code, the students' tokens, the teacher's key, and the secret behind aliases.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace digitlab {

inline constexpr std::size_t kCodeLength = 6;
inline constexpr std::size_t kKeyLength = 28;  // Over 128 bits.

// Capitals and digits, which spell nothing and are hard to misread.
inline constexpr std::string_view kSecretSigns = "23456789BCDFGHJKMNPQRSTVWXZ";

std::string RandomSecret(std::size_t length);

// Takes as long wherever they differ.
bool SameSecret(const std::string& one, const std::string& other);

}  // namespace digitlab
