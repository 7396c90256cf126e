#include "common/io/batch_solver.h"

#include <algorithm>
#include <charconv>

#include "common/io/number_reader.h"
#include "common/io/number_writer.h"
#include "common/os/memory.h"

namespace digitlab {
namespace {

// A text approach needs the whole input at once. A longer stream goes to the reader, which can
// refuse a bad one without holding it.
constexpr std::size_t kMaxHeldStream = 16 << 20;

// What the approaches for large inputs need, their answer included.
constexpr std::size_t kWorkingBytesPerNumber = 12;

std::optional<TextAnswer> TryTextApproach(const Problem& problem, InputSource& source,
                                          const BatchRequest& request) {
  const InputRules& rules = problem.batch->relaxed;
  const std::string_view start = source.Peek(16);
  std::size_t count = 0;
  std::from_chars(start.data(), start.data() + start.size(), count);
  if (request.strict || request.must_agree.size() > 1 || count < rules.min_count ||
      count > rules.max_count)
    return std::nullopt;
  const Approach& approach =
      request.approach != nullptr ? *request.approach : BestApproach(problem, count);
  if (approach.code.plain.solve_text == nullptr || count > approach.max_size) return std::nullopt;

  const std::size_t longest_clean = (count + 2) * (rules.max_digits + 1);
  const std::string_view text = source.Peek(std::min(longest_clean, kMaxHeldStream));
  if (!source.Ended() || text.size() > longest_clean) return std::nullopt;
  std::optional<TextAnswer> answer = SolveText(approach.code.plain.solve_text, text);
  return source.ReadError().ok() ? std::move(answer) : std::nullopt;
}

// Takes the source, so that its memory is free again before the solving starts.
absl::StatusOr<ParsedInput> ReadAndClose(InputSource source, const InputRules& rules) {
  return ReadNumbers(source, rules);
}

}  // namespace

absl::Status BatchAnswer::Write(const Sink& sink) const {
  if (deferred) return deferred(sink);
  return text ? sink(text->text) : WriteNumbers(numbers, sink);
}

absl::StatusOr<BatchAnswer> SolveBatch(const Problem& problem, InputSource source,
                                       const BatchRequest& request) {
  if (request.may_defer && request.approach == nullptr && !request.strict) {
    if (SolveInto deferred = PreparePiecewise(problem, source))
      return BatchAnswer{.deferred = std::move(deferred)};
  }
  if (auto text = TryTextApproach(problem, source, request)) {
    return BatchAnswer{.text = std::move(text)};
  }
  const InputRules& rules = request.strict ? problem.batch->statement : problem.batch->relaxed;
  ASSIGN_OR_RETURN(const ParsedInput input, ReadAndClose(std::move(source), rules));
  const auto check_size = [&](const Approach* each) {
    const absl::Status fits = each == nullptr || request.force
                                  ? absl::OkStatus()
                                  : CheckSize(problem, *each, input.numbers.size());
    return fits.ok() ? fits : BadInput(Message(fits) + ", or add --force and wait");
  };
  const Approach* approach = request.approach;
  RETURN_IF_ERROR(check_size(approach));
  for (const Approach* other : request.must_agree) RETURN_IF_ERROR(check_size(other));
  if (approach == nullptr || approach->code.plain.solve == nullptr) {
    approach = &BestApproach(problem, input.numbers.size(), /*numbers_only=*/true);
  }
  PrepareHugePages(input.numbers.size() * kWorkingBytesPerNumber);
  BatchAnswer answer{.numbers = approach->code.plain.solve(input.numbers), .note = input.note};
  for (const Approach* other : request.must_agree) {
    if (other != request.approach &&
        SolveNumbers(other->code.plain, input.numbers) != answer.numbers) {
      return WrongAnswer(other->name + " and " + approach->name + " disagree");
    }
  }
  return answer;
}

}  // namespace digitlab
