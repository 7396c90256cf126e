#include "common/io/piecewise_solver.h"

#include <charconv>
#include <cstdint>
#include <memory>

#include "common/io/number_reader.h"
#include "common/io/number_writer.h"
#include "common/io/plain_pieces.h"
#include "common/io/text_solver.h"
#include "common/os/memory.h"
#include "common/os/parallel.h"
#include "common/threads.h"

namespace digitlab {
namespace {

struct Boundary {
  const char* at;
  std::size_t numbers_before;
};

// Where the first period that starts in or after this piece does so, or else the end of the text.
Boundary PeriodStart(const PlainPieces& cut, std::size_t piece, std::size_t period) {
  const Boundary end = {cut.pieces.back().text.end(), cut.count};
  if (piece == cut.pieces.size()) return end;
  const std::size_t first = cut.pieces[piece].first;
  const std::size_t wanted = (first + period - 1) / period * period;
  if (wanted >= cut.count) return end;
  const char* at = cut.pieces[piece].text.data();
  // A number starts where a digit follows a blank. The input's count lies before the first piece.
  std::size_t started = first;
  const auto go_on = [&](int characters) {
    std::uint8_t starts = 0;
    for (int i = 0; i < characters; ++i) starts += (at[i - 1] < '0') & (at[i] >= '0');
    started += starts;
    at += characters;
  };
  while (started + 64 <= wanted && end.at - at > 128) go_on(128);
  while (started <= wanted && at < end.at) go_on(1);
  return {at - 1, wanted};
}

// Gives `use` the answer to the numbers between two boundaries, as an input of their own.
absl::Status SolveBetween(const Problem& problem, Boundary from, Boundary to, const Sink& use) {
  if (to.at < from.at) return BadInput("the text is no longer what was counted");
  const std::size_t count = to.numbers_before - from.numbers_before;
  std::string padded = std::to_string(count) + "\n";
  padded.reserve(padded.size() + (to.at - from.at) + kTextPadding);
  padded.append(from.at, to.at - from.at).append(kTextPadding, '\0');
  const std::string_view text(padded.data(), padded.size() - kTextPadding);
  if (const TextFunction solve = BestApproach(problem, count).code.plain.solve_text) {
    if (const auto answer = SolveText(solve, text)) return use(answer->text);
  }
  ASSIGN_OR_RETURN(const ParsedInput input, ReadNumbersText(text, problem.batch->relaxed));
  const Approach& approach = BestApproach(problem, count, /*numbers_only=*/true);
  return use(AnswerText(approach.code.plain.solve(input.numbers)));
}

absl::Status SolvePieces(const Problem& problem, const InputSource& source, const PlainPieces& cut,
                         const Sink& sink) {
  KeepFreedMemory();
  absl::Status status;
  ShareOutWithTurns(cut.pieces.size(), [&](std::size_t task, const InTurn& in_turn) {
    const UseThreads alone(1);
    const Boundary from = PeriodStart(cut, task, problem.batch->period);
    const Boundary to = PeriodStart(cut, task + 1, problem.batch->period);
    if (from.numbers_before == to.numbers_before) return;
    const absl::Status solved = SolveBetween(problem, from, to, [&](std::string_view line) {
      in_turn([&] {
        status.Update(source.ReadError());
        if (status.ok()) status = sink(line.substr(0, line.size() - 1));
        if (status.ok()) status = sink(to.numbers_before == cut.count ? "\n" : " ");
      });
      return absl::OkStatus();
    });
    if (!solved.ok())
      in_turn([&] { status.Update(BadInput(source.Name() + " changed as it was read")); });
  });
  return status;
}

}  // namespace

SolveInto PreparePiecewise(const Problem& problem, InputSource& source) {
  const InputRules& rules = problem.batch->relaxed;
  const std::string_view text = source.Peek(0);
  if (problem.batch->period == 0 || !source.Ended() || text.size() < kMinTextToShare) return {};
  std::size_t count = 0;
  const char* rest = std::from_chars(text.begin(), text.end(), count).ptr;
  if (text[0] == '0' || count < rules.min_count || count > rules.max_count) return {};
  std::optional<PlainPieces> cut = CutPlain({rest, text.end()}, rules);
  if (!cut || cut->count != count) return {};
  return [&problem, cut = *std::move(cut), held = std::make_shared<InputSource>(std::move(source))](
             const Sink& sink) { return SolvePieces(problem, *held, cut, sink); };
}

}  // namespace digitlab
