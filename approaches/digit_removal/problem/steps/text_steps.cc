// text-splice: the mask of blanks, and each copy of eight characters.
#include <algorithm>
#include <bit>

#include "absl/strings/substitute.h"
#include "approaches/digit_removal/problem/steps/scene.h"
#include "common/io/number_writer.h"
#include "common/text/text_format.h"

namespace digitlab::digit_removal {
namespace {

constexpr std::size_t kBlockSize = 64;
constexpr std::size_t kCopySize = 8;
constexpr std::size_t kTextWindow = 13;  // As many characters as a picture has room for.

// The characters that fit the window, and gaps where the text runs out.
Row WindowRow(std::string label, const std::string& text) {
  Row row = CharacterRow(std::move(label), text.substr(0, kTextWindow));
  row.cells.resize(kTextWindow);
  return row;
}

class TextSteps : public Illustrator {
 public:
  explicit TextSteps(Scene& scene) : scene_(scene), text_(AnswerText(scene.Input())) {}

 private:
  void Illustrate(Values v) override {
    const ValueRange index = scene_.AnyIndex();
    if (Is("masked", {{INT64_MIN, INT64_MAX}})) Masked(v[0]);
    if (Is("found", {index, kAnyLength, kAnyPlace})) Found(v[0], v[1], v[2]);
    if (Is("copied front", {index}))
      Copied(v[0], "First copy: eight characters from the start, wanted or not.", 0, 0, 1);
    if (Is("copied back", {index})) {
      Copied(v[0], "Second copy: eight characters from just after the cut land on top of it.",
             cut_ + 1, cut_, 1);
    }
    if (Is("dropped zero", {index})) {
      Copied(v[0], "The result starts with a zero, so copy again from one further on.",
             ++zeros_ + 1, 0, 3);
    }
    if (Is("spliced", {index})) Spliced(v[0]);
  }

  void Found(std::size_t index, std::size_t length, std::size_t cut) {
    Require(cut < length);
    length_ = length;
    cut_ = cut;
    zeros_ = 0;
    const std::size_t place = length - 1 - cut;
    scene_.AddFor(index,
                  absl::Substitute("The next 1 in the mask ends a number of $0 characters. It "
                                   "loses place $1 % $0 = $2.",
                                   length, index, place),
                  CountingRows(scene_.Digits(index), index, place),
                  13);  // Four for the length, three to check it, and six for the cut.
  }

  void Spliced(std::size_t index) {
    const std::size_t kept = Text().size();
    scene_.SetResult(index, Printable(Text(), kTextWindow));
    scene_.AddFor(index,
                  absl::Substitute("Put a space after $0. The next number will overwrite the rest.",
                                   Counted(kept, "character")),
                  {Toned(WindowRow("out", Text() + " "), 0, kept, Tone::kGood)},
                  2);  // The test for a zero, and the space.
    start_ += length_ + 1;
  }

  void Masked(std::uint64_t blanks) {
    Require(block_ < text_.size());
    Rows rows = {CharacterRow("text", text_.substr(block_, kBlockSize)), {"mask", {}}};
    for (std::size_t at = 0; at < rows[0].cells.size(); ++at) {
      const bool blank = (blanks >> at & 1U) != 0;
      rows[1].cells.push_back(blank ? Cell{"1", Tone::kActive} : Cell{"0", Tone::kMuted});
    }
    scene_.Add(
        absl::Substitute("Test up to $0 characters at once. The mask has a 1 for each blank, "
                         "so it shows the end of $1.",
                         kBlockSize, Counted(std::popcount(blanks), "number")),
        std::move(rows), 10);  // Four masks, and six steps that combine and check them.
    block_ += kBlockSize;
  }

  // Eight characters, `from` this far into the number, have gone `to` this far into its result.
  void Copied(std::size_t index, std::string caption, std::size_t from, std::size_t to,
              std::int64_t operations) {
    // A copy may run into the zero bytes that follow the text.
    std::string source = text_.substr(std::min(start_, text_.size()));
    source.resize(std::max(source.size(), from + kCopySize));
    const Row in = Toned(WindowRow("in", source), from, from + kCopySize, Tone::kActive);
    scene_.AddFor(index, std::move(caption),
                  {Toned(in, cut_, cut_ + 1, Tone::kCut),
                   Toned(WindowRow("out", Text()), to, to + kCopySize, Tone::kActive)},
                  operations);
  }

  Scene& scene_;
  std::string text_;                                          // The input after its count.
  std::size_t block_ = 0;                                     // Where the next mask starts.
  std::size_t start_ = 0, length_ = 0, cut_ = 0, zeros_ = 0;  // Of the number being spliced.
};

}  // namespace

std::unique_ptr<Illustrator> IllustrateText(Scene& scene) {
  return std::make_unique<TextSteps>(scene);
}

}  // namespace digitlab::digit_removal
