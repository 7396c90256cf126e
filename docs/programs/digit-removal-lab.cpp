// The lab file for digit-removal:
// remove one digit from each number, a place further left each time.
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

// Returns what is left of each number. numbers[0] is the first in the queue, and loses its units
// digit.
Numbers solve(const Numbers& numbers) {
  Numbers results(numbers.size());
  // Your code goes here.
  return results;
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
  size_name = "n";
  check("14", "1");
  check("24", "2");
  check("200", "20");
  check("999", "99");
  check("9998", "999");
  check("797118", "79711");
  check("915704", "91570");
  check("7160202", "716020");
  check("35881335", "3588133");
  check("191915612", "19191561");
  check("200070020", "20007002");
  check("277648259", "27764825");
  check("449120325", "44912032");
  check("518198879", "51819887");
  check("11 9999998", "1 999998");
  check("28 86", "2 6");
  check("57 55", "5 5");
  check("99 10000000", "9 1000000");
  check("918 9016", "91 906");
  check("164710 966", "16471 96");
  check("827444 431", "82744 41");
  check("6400030 800000", "640003 80000");
  check("8628294 48614658", "862829 4861468");
  check("523366992 758136111", "52336699 75813611");
  check("673798433 197900435", "67379843 19790045");
  check("677572356 677572356", "67757235 67757236");
  check("702007000 56", "70200700 6");
  check("890197681 890197681", "89019768 89019761");
  check("10 10 105", "1 0 5");
  check("35 78 22", "3 8 2");
  check("99 99 100", "9 9 0");
  check("274 82434 854975614", "27 8244 85497514");
  check("420 7063 9254", "42 703 954");
  check("99998 101 9999", "9999 11 999");
  check("470159651 470159651 470159651", "47015965 47015961 47015951");
  check("486317782 107024027 205723816", "48631778 10702407 20572316");
  check("700090000 700000 900059006", "70009000 70000 90005906");
  check("95020 1023 27 94512", "9502 103 2 9512");
  check("30 47 53 77 59", "3 7 5 7 5");
  check("92 54151 61368 112123430 590922043", "9 5411 6168 11212430 59092043");
  check("90762 64 517714 666 79515", "9076 4 51714 66 9515");
  check("100000001 9999998 999999999 10000000 10000", "10000000 999998 99999999 1000000 0");
  check("150100504 20 70 400380000 300400", "15010050 0 7 40038000 30400");
  check("251006580 251006580 251006580 251006580 251006580",
        "25100658 25100650 25100680 25100580 25106580");
  check("516604650 984883625 267347862 287568106 588152757",
        "51660465 98488365 26734762 28756106 58812757");
  check("33 96 91 47 85 97 42 19 77 94 35 14", "3 6 9 7 8 7 4 9 7 4 3 4");
  check("58 384 716 9419 40691 643788 678773 15339865 49893088 200057715 687005644 798405371",
        "5 34 16 419 691 43788 67877 5339865 4989308 20005771 68700564 79840571");
  check("222 317610 307423 331556 13107 9832 877087784 254816 538608213 780552182 67854395 260851",
        "22 31760 30723 33556 3107 982 87087784 25486 38608213 78055218 6785495 60851");
  check("99998 99998 98 10 99999 999999 9999999 99999999 1001 100001 9999 99998",
        "9999 9998 9 0 9999 99999 999999 9999999 100 10001 999 9998");
  check("50000023 7000 101 67060 10 30009 900000600 4050 16100700 2070300 400 300062",
        "5000002 700 1 6060 1 3000 90000600 50 1610070 207000 40 62");
  check("457449016 457449016 457449016 457449016 457449016 457449016 457449016 457449016 "
        "457449016 457449016 457449016 457449016",
        "45744901 45744906 45744916 45744016 45749016 45749016 45449016 47449016 57449016 "
        "45744901 45744906 45744916");
  check("688403746 250407655 687923523 883425802 305215188 927093470 707190546 883883611 "
        "911047362 180351448 699486274 893839638",
        "68840374 25040765 68792323 88342802 30525188 92793470 70190546 83883611 11047362 "
        "18035144 69948624 89383938");

  add_model("mixed", true,
        "719 41780235 348 5060533 20 170 92 69 50241 43405192 21455644 7493676 455687159 5888811 "
        "606498954 888922 8443356 763872780 8978881 44 57507079 42018 272 86909718 58218 699237 "
        "28 842716079 682802892 7746 836319 274203 2132 41403 867 631 1644595 54097475 85982 "
        "4853853 697 926459634 261 398 753280 10 9763 96786168");
  add_model("two-digits", true,
        "15 89 40 75 31 78 55 13 10 20 97 80 84 92 86 69 55 21 84 82 56 94 25 96 73 59 59 21 11 "
        "24 26 82 83 96 25 30 93 31 48 44 72 49 35 78 71 92 28 48");
  add_model("nine-digits", true,
        "600822465 366428519 882890590 221780235 426968761 364530048 943867045 968060533 "
        "592356520 846636950 163376737 298703870 233390784 260336522 259163816 630599739 "
        "128659555 641120241 126700014 313405192 608901446 651455644 749537485 745493676 "
        "874787743 455687159 307654709 635888811 384872231 606498954 183068036 532788922 "
        "139850093 665443356 950269975 763872780 663736053 980978881 501425688 474408764 "
        "883272582 777507079 441529955 721572018 317345921 362313272 714534238 896909718");
  add_model("zero-heavy", true,
        "600010200 3600 30 4100000 8073 49 40010 6910 880390700 300 70000000 1000 230000 640 "
        "10000 78000000 300000 30 708030 2070 50090 20006000 270000 10001 80000900 1000068 22 "
        "8003 90003 108 20000 400000000 74 28080000 5010 7000007 40 9000 9004000 200708007 700800 "
        "60 3080 1000 91 50000 400005 6000");
  add_model("boundaries", true,
        "101 10001 1000001 10000001 10 99998 10000000 100001 999999998 10001 999999 100001 "
        "1000001 999999 99999 10 10000 1000000 999999998 100000 100001 10000 99998 99998 1000001 "
        "10001 9999998 101 998 10000000 10 10000 100 998 99999 10001 100001 10000000 999999999 "
        "999999 9999 99 9999999 11 99 99999999 100000 99998");
  add_model("sorted", true,
        "10 20 28 44 69 92 170 261 272 348 398 631 697 719 867 2132 7746 9763 41403 42018 50241 "
        "58218 85982 274203 699237 753280 836319 888922 1644595 4853853 5060533 5888811 7493676 "
        "8443356 8978881 21455644 41780235 43405192 54097475 57507079 86909718 96786168 455687159 "
        "606498954 682802892 763872780 842716079 926459634");
  add_model("all-equal", true,
        "600822465 600822465 600822465 600822465 600822465 600822465 600822465 600822465 "
        "600822465 600822465 600822465 600822465 600822465 600822465 600822465 600822465 "
        "600822465 600822465 600822465 600822465 600822465 600822465 600822465 600822465 "
        "600822465 600822465 600822465 600822465 600822465 600822465 600822465 600822465 "
        "600822465 600822465 600822465 600822465 600822465 600822465 600822465 600822465 "
        "600822465 600822465 600822465 600822465 600822465 600822465 600822465 600822465");
  check_large(30, "3287137909 3232515634 3709160467 4130144689 1928755896 2408048382 2760452706");
  check_large(100, "1833321298 32465428 4150467902 3824890712 782153127 3756050987 175877889");
  check_large(300, "263907261 3846637048 3857997031 4280683727 421505164 1864052150 470903632");
  check_large(1000, "568457724 3437291323 2001783571 1354058322 3865303713 81905100 2007714780");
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
