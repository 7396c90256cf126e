#include "common/io/plain_pieces.h"

#include <algorithm>
#include <array>
#include <atomic>

#include "common/io/input_words.h"
#include "common/threads.h"

namespace digitlab {
namespace {

// A piece and what is made of it fit in the second-level cache.
constexpr std::size_t kPieceBytes = 1 << 18;

// Takes up to `most` bytes off the front of `text`, and stops short of cutting a number or a CR LF.
std::string_view TakeFront(std::string_view& text, std::size_t most) {
  const std::size_t whole = text.substr(0, most).find_last_not_of("0123456789\r");
  const std::string_view front =
      text.substr(0, text.size() <= most || whole == std::string_view::npos ? most : whole + 1);
  text.remove_prefix(front.size());
  return front;
}

}  // namespace

std::optional<PlainPieces> CutPlain(std::string_view text, const InputRules& rules) {
  PlainPieces cut;
  while (!text.empty()) cut.pieces.push_back({TakeFront(text, kPieceBytes)});
  std::atomic<bool> plain = true;
  ShareOut(cut.pieces.size(), [&](std::size_t task) {
    const auto scan = plain ? CountPlain(cut.pieces[task].text, rules) : std::nullopt;
    if (!scan) plain = false;
    cut.pieces[task].count = scan.value_or(PlainScan()).count;
  });
  if (!plain) return std::nullopt;
  std::size_t gap = 0;
  for (PlainPiece& piece : cut.pieces) {
    // With the ends of the pieces on either side, it may be a gap that the reader has to refuse.
    gap = piece.count == 0 ? gap + piece.text.size() : 0;
    if (gap + 2 * kPieceBytes >= InputWords::kMaxGapBytes) return std::nullopt;
    piece.first = cut.count;
    cut.count += piece.count;
  }
  return cut;
}

bool ParsePieces(const PlainPieces& cut, const InputRules& rules, Numbers& numbers) {
  const std::size_t before = numbers.size();
  numbers.reserve(before + cut.count);
  std::atomic<bool> unchanged = true;
  ShareOutWithTurns(cut.pieces.size(), [&](std::size_t task, const InTurn& in_turn) {
    const PlainPiece& piece = cut.pieces[task];
    Number* out = nullptr;
    in_turn([&] {
      numbers.resize(before + piece.first + piece.count);
      out = numbers.data() + before + piece.first;
    });
    std::size_t room = piece.count;
    std::array<Number, kMaxPlainScan> parsed;
    for (std::string_view left = piece.text; !left.empty();) {
      const auto scan = ScanPlain(TakeFront(left, kMaxPlainScan - 1), rules, parsed.data());
      if (!scan || scan->count > room) break;
      out = std::copy_n(parsed.begin(), scan->count, out);
      room -= scan->count;
    }
    if (room > 0) unchanged = false;
  });
  if (!unchanged) numbers.resize(before);
  return unchanged;
}

}  // namespace digitlab
