// Whatever runs on several threads gives what one thread gives.
#include <algorithm>

#include "absl/strings/str_join.h"
#include "approaches/problems.h"
#include "common/io/batch_solver.h"
#include "common/io/input_words.h"
#include "common/io/number_reader.h"
#include "common/io/number_writer.h"
#include "common/io/plain_pieces.h"
#include "common/os/parallel.h"
#include "common/testing/testing.h"

namespace digitlab {
namespace {

constexpr std::size_t kSeveralTasks = 270'001;

const Problem& EachThreadedProblem() {
  return *Unwrap(FindProblem(GENERATE("digit-removal", "bosumflat")));
}

// The answer or the error, as `solve` gives it.
std::string Solved(const Problem& problem, const std::string& text, int threads) {
  const UseThreads so_many(threads);
  const auto answer = SolveBatch(problem, InputSource::FromText(text), {.may_defer = threads > 1});
  if (!answer.ok()) return Message(answer.status());
  std::string printed = answer->note;
  RequireOk(answer->Write([&](std::string_view part) {
    printed += part;
    return absl::OkStatus();
  }));
  return printed;
}

TEST_CASE("a threaded approach is right on every shape, with any number of threads", "[threads]") {
  const Problem& problem = EachThreadedProblem();
  const auto threaded = std::ranges::find_if(problem.approaches, &Approach::threaded);
  REQUIRE(threaded != problem.approaches.end());
  for (const Shape& shape : problem.shapes) {
    const Numbers input = Generate(shape, kSeveralTasks, 1);
    const Numbers expected = problem.batch->reference(input);
    for (const int threads : {1, 2, 5}) {
      CAPTURE(threaded->name, shape.name, threads);
      const UseThreads so_many(threads);
      CHECK((threaded->code.plain.solve(input) == expected));
    }
  }
}

TEST_CASE("a long input gets the same answer in parallel, however it is laid out", "[threads]") {
  const Problem& problem = EachThreadedProblem();
  // A whole number of digit-removal's periods, and one more.
  const Numbers input = Generate(problem.shapes.front(), GENERATE(201'600, 201'601), 2);
  const std::string expected = absl::StrJoin(problem.batch->reference(input), " ") + "\n";
  const std::string count = std::to_string(input.size());
  const std::string clean = InputText(input);
  REQUIRE(clean.size() > kMinTextToShare);
  const std::size_t gap = clean.find(' ', clean.size() / 2);
  const std::vector<std::string> layouts = {
      clean, clean.substr(0, clean.size() - 1),
      count + "\r\n" + absl::StrJoin(input, "\r\n") + "\r\n\r\n",
      count + "\t" + absl::StrJoin(input, " \t"),
      clean.substr(0, gap) + std::string(600'000, '\n') + clean.substr(gap)};
  for (std::size_t layout = 0; layout < layouts.size(); ++layout) {
    CAPTURE(problem.name, input.size(), layout);
    CHECK(CutPlain(std::string_view(PaddedText(layouts[layout]).View()).substr(count.size()),
                   problem.batch->relaxed));
    CHECK((Solved(problem, layouts[layout], 3) == expected));
  }
}

TEST_CASE("a long input gets the same first error in parallel", "[threads]") {
  const Problem& problem = EachThreadedProblem();
  const std::string clean = InputText(Generate(problem.shapes.front(), 180'000, 3));
  const std::string fault = GENERATE(" 012345678", " 7", "123456789", "x", " 12345678", "\r x");
  const PlainPieces cut = *CutPlain(PaddedText(clean).View().substr(6), problem.batch->relaxed);
  // In the last number of a piece, with and without a later fault, and in the very last.
  const std::size_t boundary = 6 + cut.pieces[0].text.size() - 1;
  for (const auto& [at, tail] :
       {std::pair{boundary, ""}, {boundary, "y"}, {clean.size() - 1, ""}}) {
    std::string text = clean + tail;
    text.insert(at, fault);
    CAPTURE(problem.name, fault, at);
    const std::string error = Solved(problem, text, 1).substr(0, 300);
    CHECK(error.starts_with("input:"));
    CHECK(Solved(problem, text, 3).substr(0, 300) == error);
  }
}

TEST_CASE("the quick check finds a wrong length wherever it falls among 64 characters") {
  const InputRules rules{.min_digits = 3, .max_digits = 8};
  for (std::size_t blanks = 50; blanks < 130; ++blanks) {
    for (std::size_t digits = 1; digits < 12; ++digits) {
      const PaddedText text(std::string(blanks, ' ') + std::string(digits, '7'));
      CAPTURE(blanks, digits);
      REQUIRE(CountPlain(text.View(), rules).has_value() == (digits >= 3 && digits <= 8));
    }
  }
}

TEST_CASE("a failed write ends a long answer", "[threads]") {
  const Problem& problem = EachThreadedProblem();
  const UseThreads threads(3);
  const std::string text = InputText(Generate(problem.shapes.front(), kSeveralTasks, 4));
  const BatchAnswer answer =
      Unwrap(SolveBatch(problem, InputSource::FromText(text), {.may_defer = true}));
  CHECK(static_cast<bool>(answer.deferred) == (problem.batch->period > 0));
  int writes = 0;
  const absl::Status status = answer.Write([&](std::string_view /*part*/) {
    return ++writes == 3 ? EnvironmentFailure("the disk is full") : absl::OkStatus();
  });
  CHECK(Message(status) == "the disk is full");
  CHECK(writes == 3);
}

TEST_CASE("a long run of blanks gets one result, on any number of threads", "[slow]") {
  const Problem& problem = EachThreadedProblem();
  const std::string clean = InputText(Generate(problem.shapes.front(), 50'000, 3));
  constexpr std::size_t kLimit = InputWords::kMaxGapBytes;
  for (const std::size_t at : {clean.find('\n'), clean.find(' ', clean.size() / 2), clean.size()}) {
    for (const std::size_t blanks : {kLimit * 3 / 4, kLimit - 1, kLimit + 1, kLimit * 5 / 4}) {
      CAPTURE(problem.name, at, blanks);
      const std::string text = std::string(clean).insert(at, blanks, ' ');
      const std::string alone = Solved(problem, text, 1);
      CHECK(Contains(alone, "no number in") == (blanks > kLimit));
      CHECK((Solved(problem, text, 3) == alone));
    }
  }
}

TEST_CASE("a file that changes while it is read is bad input, whichever way reads it") {
  const Problem& problem = EachThreadedProblem();
  const TempFolder folder = Unwrap(TempFolder::Make());
  const std::filesystem::path file = folder.Path() / "input";
  const std::string text = InputText(Generate(problem.shapes.front(), GENERATE(900, 150'000), 4));
  const UseThreads so_many(GENERATE(1, 3));
  for (const std::size_t left : {std::size_t{0}, text.size() / 2, text.size() - 3}) {
    CAPTURE(problem.name, text.size(), left);
    RequireOk(WriteFile(file, text));
    InputSource source = Unwrap(InputSource::Open(file));
    resize_file(file, left);
    const auto answer = SolveBatch(problem, std::move(source), {.may_defer = true});
    CHECK(ExitStatus(answer.status()) == 2);
    CHECK(Contains(Message(answer.status()), "changed as it was read"));
  }
}

TEST_CASE("a file that is emptied while its answer is printed is bad input too") {
  const Problem& problem = *Unwrap(FindProblem("digit-removal"));
  const TempFolder folder = Unwrap(TempFolder::Make());
  const std::filesystem::path file = folder.Path() / "input";
  RequireOk(WriteFile(file, InputText(Generate(problem.shapes.front(), 500'000, 5))));
  const UseThreads so_many(GENERATE(1, 3));
  const BatchAnswer answer =
      Unwrap(SolveBatch(problem, Unwrap(InputSource::Open(file)), {.may_defer = true}));
  const absl::Status status = answer.Write([&](std::string_view /*part*/) {
    resize_file(file, 0);
    return absl::OkStatus();
  });
  CHECK(ExitStatus(status) == 2);
  CHECK(Contains(Message(status), "changed as it was read"));
}

}  // namespace
}  // namespace digitlab
