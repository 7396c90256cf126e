// The class code, the students' tokens and the teacher's key.
#pragma once

#include <cstddef>
#include <string>

namespace digitlab::classroom {

inline constexpr std::size_t kCodeLength = 6;
inline constexpr std::size_t kKeyLength = 28;  // Over 128 bits.

// Capitals and digits, which spell nothing and are hard to misread.
std::string RandomSecret(std::size_t length);

// Takes as long wherever they differ.
bool SameSecret(const std::string& one, const std::string& other);

}  // namespace digitlab::classroom
