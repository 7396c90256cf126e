// Numbers and strangers' text, made fit to read. Nothing here depends on the locale.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace digitlab {

// As contests count it. A kB is 1,024 bytes, and a GB 1,024 MB.
inline constexpr double kMegabyte = 1024 * 1024;

std::string WithCommas(std::uint64_t value);  // 5,000
std::string FormatSeconds(double seconds);    // 740 µs
std::string FormatBytes(double bytes);        // 1.25 MB
std::string FormatRatio(double ratio);        // 6.2×

// "1 number", "5,000 numbers". The plural adds an s unless it is given.
std::string Counted(std::uint64_t count, const std::string& one, const std::string& many = "");

// Valid UTF-8 on one line: control characters and stray bytes become \xNN. Past `max_characters`
// the text is cut, with an ellipsis.
std::string Printable(std::string_view text, std::size_t max_characters = 200);

// The number of characters in UTF-8 text.
std::size_t DisplayWidth(std::string_view text);

}  // namespace digitlab
