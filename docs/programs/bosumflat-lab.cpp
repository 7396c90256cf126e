// The lab file for bosumflat:
// for each number, count the others that make it sulk.
//
// Fill in the function below, and press Run. It is tried on small inputs, then on larger ones.
// If the run stops at a line that starts with "Trying", your function is stuck on that input.
// Hand in this whole file, as it is.

#include <algorithm>
#include <csignal>
#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <exception>
#include <sstream>
#include <string>
#include <vector>

typedef unsigned int Number;
typedef std::vector<Number> Numbers;

// Returns, for each number, how many of the others make it sulk.
Numbers solve(const Numbers& numbers) {
  Numbers counts(numbers.size());
  // Your code goes here.
  return counts;
}

// ------------------------------------------------------------------------------------------------
// Your part ends here. There is no need to read or change the rest.
// ------------------------------------------------------------------------------------------------

#ifdef ONLINE_JUDGE  // The teacher's judge gives the input itself.

int main() {
  int count = 0;
  if (std::scanf("%d", &count) != 1) return 1;
  Numbers numbers(count);
  for (int i = 0; i < count; ++i) {
    if (std::scanf("%u", &numbers[i]) != 1) return 1;
  }

  const Numbers answer = solve(numbers);

  for (std::size_t i = 0; i < answer.size(); ++i) std::printf(i == 0 ? "%u" : " %u", answer[i]);
  std::printf("\n");
}

#else

namespace our_part {

inline Number random_below(std::size_t limit, Number& state) {
  state = state * 1664525U + 1013904223U;
  return (state >> 8) % static_cast<Number>(limit);
}

// A large input that looks like a small model. Each number is one of the model's; with `splice`,
// its last few digits come from another. A model in rising order gives an input in rising order.
inline Numbers grow(const Numbers& model, bool splice, int size) {
  Number state = static_cast<Number>(size);
  Numbers input;
  for (int i = 0; i < size; ++i) {
    const Number head = model[random_below(model.size(), state)];
    const Number tail = model[random_below(model.size(), state)];
    Number power = 1;
    for (Number n = random_below(9, state); splice && n > 0 && power <= head / 10; --n) power *= 10;
    input.push_back(head - head % power + tail % power);
  }
  Numbers rising = model;
  std::sort(rising.begin(), rising.end());
  if (rising == model) std::sort(input.begin(), input.end());
  return input;
}

// One number that almost surely changes if anything in the answer does.
inline Number checksum(const Numbers& answer) {
  Number sum = static_cast<Number>(answer.size());
  for (std::size_t i = 0; i < answer.size(); ++i) {
    sum = (sum ^ answer[i]) * 2654435761U + 1;
    sum ^= sum >> 15;
  }
  return sum;
}

}  // namespace our_part

namespace our_part {

inline void finish(int status) {
#ifdef _WIN32  // After a double click, the window would close before anyone could read it.
  std::printf("\nPress Enter to close.\n");
  std::fflush(stdout);
  std::getchar();
#endif
  std::fflush(stdout);
  _Exit(status);
}

inline void fail(const std::string& why) {
  std::printf("\n\nFAILED on the input above: %s\n", why.c_str());
  finish(1);
}

inline void on_crash(int kind) {
  if (kind == SIGFPE) fail("your function crashed. Does it use / or % with 0?");
  fail("your function crashed. Does it go past the end of an array?");
}

inline void on_exit_call() { fail("your function called exit(). Let it return instead."); }

inline void begin() {
  std::signal(SIGSEGV, on_crash);
  std::signal(SIGFPE, on_crash);
  std::signal(SIGILL, on_crash);
  std::signal(SIGABRT, on_crash);
  std::atexit(on_exit_call);
}

// Comes before each call, so that the input stays on the screen after a crash or an endless loop.
inline void announce(const std::string& input) {
  std::printf("Trying %s ... ", input.c_str());
  std::fflush(stdout);
}

inline void blame_globals() {
  std::printf(
      "\nThe same input gave two different results. This file calls your function many times, so\n"
      "set every global or static variable afresh at its start, and give each local one a "
      "value.\n");
}

}  // namespace our_part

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
  size_name = "N";
  check("11000001 11000011", "0 0");
  check("11000001 91909080", "0 0");
  check("11111111 11111111", "0 0");
  check("12121212 12121212", "1 1");
  check("13761280 93704586", "0 0");
  check("19366381 46543618", "1 1");
  check("21033175 66029045", "0 0");
  check("45817333 45817333", "1 1");
  check("48442484 29448311", "1 1");
  check("52275120 22071676", "0 0");
  check("79526037 79526037", "1 1");
  check("82630909 19810927", "1 1");
  check("88886661 88885692", "0 0");
  check("99339932 99339930", "0 0");
  check("11000001 11000010 99999988", "0 0 0");
  check("14841763 25708227 41647974", "1 1 0");
  check("19090908 11000001 11000011", "2 1 1");
  check("22884328 22883399 22884404", "0 0 0");
  check("28099072 91276345 46547227", "1 0 1");
  check("29088934 29088934 29088934", "2 2 2");
  check("33777618 33777608 33777711", "0 0 0");
  check("34290529 53415579 78279890", "0 0 0");
  check("39207758 42858320 59704103", "1 0 1");
  check("55880290 17605603 29421504", "2 2 2");
  check("73726354 73548127 46187263", "0 0 0");
  check("78211795 78211795 78211795", "2 2 2");
  check("19090919 99999989 99999998 19090908", "2 1 0 1");
  check("22554447 22554429 22554475 22554462", "1 2 1 0");
  check("37202479 44797349 51731217 79399089", "1 1 0 0");
  check("44345237 98359550 73057388 99439051", "0 0 0 0");
  check("55639027 82728127 73180954 64454518", "0 0 0 0");
  check("79701888 79701888 79701888 79701888", "3 3 3 3");
  check("15629013 29032000 19970808 33331111 86000000", "3 4 4 3 2");
  check("15401045 99853865 75872381 63289437 42707194 78591788", "1 0 0 0 1 0");
  check("41558267 43395509 72886401 73980953 76382843 82617458", "0 0 0 0 0 0");
  check("46722772 28903636 73272790 91362790 55360918 28810918", "3 4 2 0 3 4");
  check("66221150 66220193 66221135 66221161 66221152 66221039", "0 0 0 0 0 0");
  check("89452676 89452676 89452676 89452676 89452676 89452676", "5 5 5 5 5 5");
  check("99999989 19090918 99999989 11000010 19090918 19090918", "1 2 1 0 2 2");
  check("11098498 11822135 15638603 23654496 27694947 34666698 42717023 51772297 55501220 "
        "71013604 83198506 94597335 99552576",
        "2 1 5 2 4 2 1 0 1 0 0 0 0");
  check("58009714 58009714 58009714 58009714 58009714 58009714 58009714 58009714 58009714 "
        "58009714 58009714 58009714 58009714",
        "12 12 12 12 12 12 12 12 12 12 12 12 12");
  check("67752611 87607567 26418209 13949979 55385538 74558613 13098036 91414969 35221415 "
        "82289806 23104307 59123556 32544919",
        "1 1 7 4 2 0 5 0 4 0 3 5 2");
  check("88666624 88666621 88666655 88666635 88665696 88666559 88666635 88666644 88666622 "
        "88666610 88666624 88666666 88666569",
        "4 1 1 5 9 0 5 3 1 1 4 0 0");
  check("91635427 28907272 46095481 37726309 28902718 19901854 82187245 73900990 19813636 "
        "64369090 91639090 19545445 73090990",
        "0 9 7 8 9 10 3 5 10 7 0 10 6");
  check("99999989 19090919 99999999 91909091 91909080 11000001 99999999 19090918 11000001 "
        "91909091 91909081 11000001 99999989",
        "2 3 0 0 0 2 0 1 2 0 0 2 2");

  add_model("random", true,
        "92456159 82529305 83706418 12054353 36592500 82783770 22758242 85871369 45525451 "
        "77011942 68464464 85468756 58714539 72780191 56293514 86093262 81039536 46977850 "
        "45085831 89678684 36508729 76905158 59922712 65273188 64821198 96727327 51166488 "
        "51309719 88682932 57479486 38730109 64422003 12611382 25845013 48806657 56709331 "
        "96650955 47145785 14790872 32187533 86608997 38067394 52796691 62915938 16424840 "
        "74319520 69476663 59115608");
  add_model("sorted", true,
        "12054353 12611382 14790872 16424840 22758242 25845013 32187533 36508729 36592500 "
        "38067394 38730109 45085831 45525451 46977850 47145785 48806657 51166488 51309719 "
        "52796691 56293514 56709331 57479486 58714539 59115608 59922712 62915938 64422003 "
        "64821198 65273188 68464464 69476663 72780191 74319520 76905158 77011942 81039536 "
        "82529305 82783770 83706418 85468756 85871369 86093262 86608997 88682932 89678684 "
        "92456159 96650955 96727327");
  add_model("all-equal", true,
        "88798949 88798949 88798949 88798949 88798949 88798949 88798949 88798949 88798949 "
        "88798949 88798949 88798949 88798949 88798949 88798949 88798949 88798949 88798949 "
        "88798949 88798949 88798949 88798949 88798949 88798949 88798949 88798949 88798949 "
        "88798949 88798949 88798949 88798949 88798949 88798949 88798949 88798949 88798949 "
        "88798949 88798949 88798949 88798949 88798949 88798949 88798949 88798949 88798949 "
        "88798949 88798949 88798949");
  add_model("tie-heavy", true,
        "77335587 77335542 77335516 77335561 77335572 77335571 77335531 77335544 77335527 "
        "77335517 77335556 77335558 77335586 77335548 77335535 77335536 77335558 77335556 "
        "77335521 77335557 77335584 77335532 77335517 77335574 77335535 77335561 77335518 "
        "77335588 77335553 77335535 77335585 77335543 77335554 77335542 77335542 77335586 "
        "77335547 77335544 77335576 77335562 77335528 77335532 77335522 77335575 77335511 "
        "77335573 77335547 77335512");
  add_model("nested", true,
        "91456354 28541890 82549009 28273654 82726318 37094581 19094554 28543636 37542709 "
        "64905409 82723672 28817209 28728145 28542727 82811863 55723690 46545454 55274518 "
        "73091845 73189027 64454563 82634545 82458154 55637263 55724536 82185490 73720990 "
        "28811818 55273618 64905445 82093663 64902727 82099036 19365463 46907254 64728109 "
        "46095436 55818118 82638181 91726345 37548127 64097290 73905454 64091881 55902718 "
        "91277227 64273681 55721881");
  add_model("boundaries", true,
        "99999989 19090918 11000001 19090909 91909080 11000001 99999988 11000010 11000011 "
        "91909080 91909091 11000010 19090919 19090908 11000010 99999999 19090908 99999988 "
        "99999989 19090918 91909081 91909081 11000000 91909090 19090919 91909081 91909081 "
        "91909090 11000001 19090919 11000001 91909091 11000011 11000001 91909090 99999998 "
        "19090918 19090908 11000000 91909080 19090908 99999998 91909081 99999999 91909080 "
        "91909081 19090918 11000010");
  check_large(30, "2272653156 1232843356 1723763187 4098143183 3004771151 1316053336");
  check_large(100, "3348264634 3342002532 2823221468 1147960356 884321140 4293336575");
  check_large(300, "2582487408 552992335 932960146 3938136511 1501165417 1140069423");
  check_large(1000, "3989525698 494681468 3867434737 3857759394 3633670157 3254808878");
  check_large(3000, "2430148687 2778052815 3908797823 2370165312 2169210346 3746813831");
  check_large(5000, "811519013 2561777594 3507893479 3499301922 739380477 3699618009");
}

}  // namespace our_part

int main() {
  our_part::begin();
  our_part::check_all();
  our_part::print_timings();
  std::printf("\nPASSED. Every answer is right.\n");
  our_part::finish(0);
}

#endif
