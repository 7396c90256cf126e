#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <exception>
#include <sstream>
#include <string>
#include <vector>

#include "bench/export/assets/lab_inputs.h"
#include "bench/export/assets/lab_screen.h"

namespace our_part {

const double kMostSeconds = 3;  // A size at which one call would take longer is not tried.

struct Model {
  const char* name;
  bool splice;
  Numbers numbers;
};

struct Timing {
  int size;
  double seconds;
};

const char* size_name = "";
std::vector<Model> models;
std::vector<Timing> timings;
Numbers passed_input, passed_answer;

Numbers parse(const char* text) {
  std::istringstream words(text);
  Numbers numbers;
  for (Number number = 0; words >> number;) numbers.push_back(number);
  return numbers;
}

std::string spell(const Numbers& numbers, std::size_t most = 30) {
  std::ostringstream text;
  for (std::size_t i = 0; i < numbers.size() && i < most; ++i) text << (i ? " " : "") << numbers[i];
  if (numbers.size() > most) text << " and " << numbers.size() - most << " more";
  return numbers.empty() ? "nothing" : text.str();
}

Numbers call(const Numbers& input) {
  try {
    return solve(Numbers(input));  // A copy, which the function may spoil.
  } catch (const std::exception& error) {
    fail(std::string("your function threw an exception: ") + error.what());
  }
  return Numbers();
}

// `expected` is empty for a large input, of which we keep only the answer's checksum.
void report_wrong(const Numbers& input, const Numbers& expected, const Numbers& got) {
  std::printf("wrong\n\nFAILED. The smallest of our inputs that fails has %s = %d.\n", size_name,
              static_cast<int>(input.size()));
  std::printf("  input:    %s\n", spell(input).c_str());
  if (!expected.empty()) std::printf("  expected: %s\n", spell(expected).c_str());
  std::printf("  got:      %s\n", spell(got).c_str());
  std::size_t at = 0;
  while (at < expected.size() && at < got.size() && expected[at] == got[at]) ++at;
  if (expected.empty()) {
    std::printf("Smaller inputs pass. Is an array too short, or a type too small?\n");
  } else {
    std::printf("They first differ at number %d, counting from 1.\n", static_cast<int>(at) + 1);
  }
  std::fflush(stdout);
  if (call(input) != got || (!passed_input.empty() && call(passed_input) != passed_answer)) {
    blame_globals();
  }
  finish(1);
}

void check(const char* input_text, const char* answer_text) {
  const Numbers input = parse(input_text), expected = parse(answer_text);
  announce(input_text);
  const Numbers got = call(input);
  if (got != expected) report_wrong(input, expected, got);
  std::printf("ok\n");
  passed_input = input;
  passed_answer = got;
}

void add_model(const char* name, bool splice, const char* numbers) {
  const Model model = {name, splice, parse(numbers)};
  models.push_back(model);
}

double seconds_since(std::clock_t start) {
  return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

// A processor learns the branches of an input that it meets again and again, so there are many.
std::vector<Numbers> shuffles_of(Numbers input) {
  std::vector<Numbers> inputs(1, input);
  while (inputs.size() * input.size() < 65000) {
    for (std::size_t i = 1; i < input.size(); ++i)
      std::swap(input[i], input[std::rand() % (i + 1)]);
    inputs.push_back(input);
  }
  return inputs;
}

// The clock may tick only 64 times a second, so a quick function is called many times. Two numbers
// change places before each call, so that remembering an answer is of no use.
double seconds_for_one_call(std::vector<Numbers> inputs) {
  for (int calls = 1;; calls *= 4) {
    const std::clock_t start = std::clock();
    for (int i = 0; i < calls; ++i) {
      Numbers& input = inputs[i % inputs.size()];
      std::swap(input[i % input.size()], input[std::rand() % input.size()]);
      call(input);
    }
    if (seconds_since(start) >= 0.05 || calls > 100000) return seconds_since(start) / calls;
  }
}

void print_timings() {
  if (!timings.empty()) std::printf("\n%10s %16s   against the row above\n", size_name, "one call");
  for (std::size_t i = 0; i < timings.size(); ++i) {
    std::printf("%10d %13.4f ms", timings[i].size, timings[i].seconds * 1000);
    if (i > 0 && timings[i - 1].seconds > 0) {
      std::printf("   %.1f times the size, %.1f times the time",
                  1.0 * timings[i].size / timings[i - 1].size,
                  timings[i].seconds / timings[i - 1].seconds);
    }
    std::printf("\n");
  }
}

void stop_if_too_slow_for(int size) {
  if (timings.size() < 2) return;
  const Timing last = timings.back(), before = timings[timings.size() - 2];
  const double step = 1.0 * size / last.size;
  const bool quadratic = last.seconds / last.size > 2 * before.seconds / before.size;
  const double slope = (last.seconds - before.seconds) / (last.size - before.size);
  const double forecast =
      quadratic ? last.seconds * step * step : last.seconds + slope * (size - last.size);
  if (forecast <= kMostSeconds) return;
  print_timings();
  std::printf("\nTOO SLOW. Every answer so far is right, but %s = %d would take about %.0f s.\n",
              size_name, size, forecast);
  finish(1);
}

// `checksums` has one for each model.
void check_large(int size, const char* checksums) {
  stop_if_too_slow_for(size);
  const Numbers expected = parse(checksums);
  for (std::size_t i = 0; i < models.size(); ++i) {
    const Numbers input = grow(models[i].numbers, models[i].splice, size);
    announce(spell(input, 3) + " (" + models[i].name + ")");
    const Numbers got = call(input);
    if (checksum(got) != expected[i]) report_wrong(input, Numbers(), got);
    if (i == 0) {
      const Timing timing = {size, seconds_for_one_call(shuffles_of(input))};
      timings.push_back(timing);
    }
    std::printf("ok\n");
  }
}

void check_all() {
  // The checks go here.
}

}  // namespace our_part

int main() {
  our_part::begin();
  our_part::check_all();
  our_part::print_timings();
  std::printf("\nPASSED. Every answer is right.\n");
  our_part::finish(0);
}
