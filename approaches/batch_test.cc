// What holds for every batch problem and every approach in its catalog.
#include <algorithm>
#include <set>

#include "approaches/problems.h"
#include "common/io/number_reader.h"
#include "common/io/number_writer.h"
#include "common/io/text_solver.h"
#include "common/os/embedded.h"
#include "common/testing/testing.h"
#include "common/testing/vector_testing.h"
#include "common/text/source_text.h"

namespace digitlab {
namespace {

const Problem& EachBatchProblem() {
  std::vector<const Problem*> problems;
  for (const Problem& problem : AllProblems()) {
    if (problem.batch) problems.push_back(&problem);
  }
  return *GENERATE_COPY(from_range(problems));
}

// Catch2 would print both vectors whole.
void RequireAnswer(const Approach& approach, const Numbers& input, const Numbers& expected) {
  const Numbers answer = SolveNumbers(approach.code.plain, input);
  const auto first_difference = std::ranges::mismatch(answer, expected).in1 - answer.begin();
  CAPTURE(approach.name, input.size(), first_difference);
  REQUIRE((answer == expected));
}

// One that fills a huge table for any input gets only a few.
bool HasHugeFixedCost(const Approach& approach) { return approach.export_verdict == Verdict::kMLE; }

void CheckEveryShape(const Problem& problem, const std::vector<const Approach*>& approaches,
                     const std::vector<std::size_t>& sizes) {
  for (const Shape& shape : problem.shapes) {
    for (const std::size_t size : sizes) {
      CAPTURE(problem.name, shape.name);
      const Numbers input = Generate(shape, size, size);
      const Numbers expected = problem.batch->reference(input);
      for (const Approach* approach : approaches) {
        if (size <= approach->max_size) RequireAnswer(*approach, input, expected);
      }
    }
  }
}

TEST_CASE("every approach, plain and traced, gives the samples' answers") {
  const Problem& problem = EachBatchProblem();
  for (const Sample& sample : problem.samples) {
    CHECK(problem.batch->reference(sample.input) == sample.answer);
    for (const Approach& approach : problem.approaches) {
      RequireAnswer(approach, sample.input, sample.answer);
    }
  }
  for (const Approach& approach : problem.approaches) {
    CAPTURE(approach.name);
    CHECK(SolveNumbers(approach.code.traced, problem.samples[0].input) ==
          problem.samples[0].answer);
  }
}

TEST_CASE("every approach agrees with the reference on every shape") {
  const Problem& problem = EachBatchProblem();
  std::vector<const Approach*> approaches;
  for (const Approach& approach : problem.approaches) {
    if (!HasHugeFixedCost(approach)) approaches.push_back(&approach);
  }
  CheckEveryShape(problem, approaches, {1, 2, 3, 5, 8, 13, 21, 34, 100, problem.max_size});
}

TEST_CASE("the vector approaches agree with the reference on every instruction set") {
  std::size_t checked = 0;
  for (const Problem& problem : AllProblems()) {
    if (!problem.batch) continue;
    std::vector<const Approach*> approaches;
    for (const Approach& one : problem.approaches) {
      if (Contains(Unwrap(EmbeddedFile(one.code.file)), "hwy/")) approaches.push_back(&one);
    }
    ForEachVectorTarget([&] {
      CheckEveryShape(problem, approaches, {1, 3, 4, 7, 8, 15, 16, 17, 33, 127, 128, 129, 1000});
      checked += approaches.size();
    });
  }
  CHECK(checked > 0);
}

TEST_CASE("no counter overflows, up to a million numbers", "[slow]") {
  const Problem& problem = EachBatchProblem();
  std::vector<const Approach*> linear;
  for (const Approach& approach : problem.approaches) {
    if (approach.max_size >= 1'000'000) {
      linear.push_back(&approach);
      continue;
    }
    // The slow ones get one shape, past what 16 bits can count.
    const Numbers input =
        Generate(problem.shapes.back(), std::min<std::size_t>(approach.max_size, 70'000), 1);
    RequireAnswer(approach, input, problem.batch->reference(input));
  }
  CheckEveryShape(problem, linear, {1'000'000});
  std::erase_if(linear, [](const Approach* one) { return HasHugeFixedCost(*one); });
  CheckEveryShape(problem, linear, {65'535, 65'536});
}

// Takes many minutes and about 5 GB: run it by name after changing a counter or a max_size.
TEST_CASE("every approach is right at its max_size", "[.max-size]") {
  const Problem& problem = EachBatchProblem();
  std::set<std::size_t> sizes;
  for (const Approach& approach : problem.approaches) sizes.insert(approach.max_size);
  for (const std::size_t size : sizes) {
    for (const std::string shape : {"", "all-equal"}) {
      const Numbers input = Generate(*Unwrap(FindShape(problem, shape)), size, 1);
      const Numbers expected = problem.batch->reference(input);
      for (const Approach& approach : problem.approaches) {
        if (approach.max_size == size) RequireAnswer(approach, input, expected);
      }
    }
  }
}

TEST_CASE("shapes and shrinking stay within the statement") {
  const Problem& problem = EachBatchProblem();
  const auto require_valid = [&](const Numbers& numbers) {
    RequireOk(ReadNumbersText(InputText(numbers), problem.batch->statement).status());
  };
  for (const Shape& shape : problem.shapes) {
    CAPTURE(problem.name, shape.name);
    const Numbers input = Generate(shape, problem.max_size, 1);
    require_valid(input);
    CHECK((input == Generate(shape, problem.max_size, 1)));
    CHECK((input != Generate(shape, problem.max_size, 2)));
    for (const Number value : Generate(shape, 20, 3)) {
      for (const Number simpler : problem.batch->simpler_values(value)) {
        REQUIRE(simpler < value);
        require_valid(Numbers(problem.min_size, simpler));
      }
    }
  }
}

TEST_CASE("every approach file has a catalog line, and a listing free of tracing") {
  for (const Problem& problem : AllProblems()) {
    std::set<std::string> files;
    for (const Embedded& file : EmbeddedUnder(problem.folder + "/")) {
      const bool at_top = file.path.rfind('/') == problem.folder.size();
      if (at_top && file.path.ends_with(".cc")) files.emplace(file.path);
    }
    for (const Approach& approach : problem.approaches) {
      CAPTURE(approach.name);
      CHECK(files.erase(approach.code.file) == 1);
      CHECK_FALSE(Contains(Unwrap(Listing(approach.code.file)), "TRACE"));
    }
    CHECK(files.empty());
  }
}

// Our own events, out of order and with other values, as a student's changed copy might report
// them.
TEST_CASE("a garbled trace still gets frames that are fit to show") {
  const Problem& problem = EachBatchProblem();
  if (problem.batch->frames == nullptr) return;
  const Numbers& input = problem.samples[0].input;
  const std::vector<std::int64_t> odd_values = {-1,   0,          1,         4,        9,
                                                9999, UINT32_MAX, INT64_MIN, INT64_MAX};
  Random random(1);
  const auto pick = [&](const auto& from) {
    return random.Between(0, static_cast<Number>(from.size() - 1));
  };
  for (const Approach& approach : problem.approaches) {
    if (HasHugeFixedCost(approach)) continue;
    const auto ours = RecordTrace([&] { SolveNumbers(approach.code.traced, input); }, 100'000);
    for (int round = 0; round < 40 && !ours.empty(); ++round) {
      std::vector<TraceEvent> events = ours;
      for (int change = 0; change < round; ++change) {
        TraceEvent& event = events[pick(events)];
        if (change % 4 == 3) event = ours[pick(ours)];
        if (change % 4 == 2) event.text = "\033[2J\xFF";
        if (change % 4 == 1) event.values.resize(random.Between(0, 5));
        if (!event.values.empty()) event.values[pick(event.values)] = odd_values[pick(odd_values)];
      }
      const std::vector<Frame> frames = problem.batch->frames(input, events);
      std::string shown;
      for (const Frame& frame : frames) {
        shown += frame.caption;
        for (const Row& row : frame.rows) {
          shown += row.label;
          for (const Cell& cell : row.cells) shown += cell.text;
        }
      }
      CAPTURE(approach.name, round);
      CHECK(std::ranges::is_sorted(frames, {}, &Frame::work));
      CHECK(shown.find_first_of("\033\xFF") == std::string::npos);
    }
  }
}

}  // namespace
}  // namespace digitlab
