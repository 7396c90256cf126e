#include "approaches/guessing/problem/play/protocol.h"

#include <charconv>

#include "absl/strings/str_format.h"
#include "approaches/descriptions.h"
#include "approaches/guessing/problem/play/line_reader.h"
#include "approaches/guessing/problem/play/transcript.h"
#include "common/text/text_format.h"

namespace digitlab::guessing {
namespace {

absl::StatusOr<int> ReadSize(LineReader& lines) {
  ASSIGN_OR_RETURN(const std::optional<std::string> line, lines.Next());
  if (!line) return BadInput(lines.Place() + "the input ended before the judge had sent K");
  int size = 0;
  const char* end = line->data() + line->size();
  const auto [stop, error] = std::from_chars(line->data(), end, size);
  if (error == std::errc() && stop == end && size >= 1 && size <= kMaxDigits) return size;
  return BadInput(absl::StrFormat("%sK is a whole number from 1 to %d, alone on its line, not '%s'",
                                  lines.Place(), kMaxDigits, Printable(*line, 20)));
}

}  // namespace

absl::Status SpeakProtocol(const Approach* chosen, bool force, std::istream& input,
                           std::ostream& output) {
  const Problem problem = Describe();
  LineReader lines(input);
  ASSIGN_OR_RETURN(const int size, ReadSize(lines));
  const Approach& strategy = chosen != nullptr ? *chosen : BestApproach(problem, size);
  if (!force) {
    RETURN_IF_ERROR(CheckSize(problem, strategy, size));
  }

  Transcript transcript(size);
  return RunStrategy(strategy, size, [&](const std::string& query) -> absl::StatusOr<int> {
    RETURN_IF_ERROR(Send(output, query + "\n"));
    ASSIGN_OR_RETURN(const std::optional<std::string> line, lines.Next());
    if (!line) {
      return BadInput(absl::StrFormat("%sthe input ended before the reply to query %d",
                                      lines.Place(), transcript.Turns().size() + 1));
    }
    absl::StatusOr<int> reply = transcript.Add(query, *line);
    if (!reply.ok()) return BadInput(lines.Place() + Message(reply.status()));
    return reply;
  });
}

}  // namespace digitlab::guessing
