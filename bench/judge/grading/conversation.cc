#include "bench/judge/grading/conversation.h"

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

// A line is judged once it is this long, as no query can be.
constexpr std::size_t kMaxQueryLine = 4096;

}  // namespace

std::string Conversation::Opening() const { return absl::StrCat(referee_.Size(), "\n"); }

std::string Conversation::Hear(std::string_view text) {
  std::string replies;
  for (const char letter : text) {
    if (!mistake_.empty()) break;
    if (letter != '\n') line_ += letter;
    if (letter != '\n' && line_.size() < kMaxQueryLine) continue;
    absl::StripTrailingAsciiWhitespace(&line_);
    if (!line_.empty()) replies += Answer(line_);
    line_.clear();
  }
  return replies;
}

std::string Conversation::Answer(const std::string& query) {
  const std::size_t number = turns_.size() + 1;
  if (Won()) {
    mistake_ = absl::StrCat("won with query ", number - 1, " but went on to print '",
                            Printable(query, 24), "': it must end when the reply is 0");
  } else if (number > query_limit_) {
    mistake_ = absl::StrCat("sent query ", number, " without a win, and the limit is ",
                            query_limit_, " queries");
  } else if (const absl::StatusOr<int> reply = referee_.Reply(query); !reply.ok()) {
    mistake_ = absl::StrCat("query ", number, ", '", Printable(query, 24),
                            "', is malformed: ", Message(reply.status()));
  } else {
    turns_.push_back({query, *reply});
    return absl::StrCat(*reply, "\n");
  }
  return "";
}

}  // namespace digitlab
