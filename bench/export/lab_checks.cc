#include "bench/export/lab_checks.h"

#include <algorithm>
#include <iterator>
#include <set>

#include "absl/strings/escaping.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "bench/export/assets/lab_inputs.h"
#include "common/subtasks.h"

namespace digitlab {
namespace {

constexpr std::size_t kModelSize = 48;
constexpr std::size_t kLargestLabInput = 1'000'000;

struct SmallerFirst {
  bool operator()(const Numbers& a, const Numbers& b) const {
    return a.size() != b.size() ? a.size() < b.size() : a < b;
  }
};
using LabInputs = std::set<Numbers, SmallerFirst>;

// The words as a string literal, continued on further lines if it is long.
template <typename Words>
std::string WordsLiteral(const Words& words) {
  std::vector<std::string> lines(1);
  for (const auto& word : words) {
    const std::string text = absl::StrCat(word);
    if (!lines.back().empty()) {
      lines.back() += ' ';
      if (lines.back().size() + text.size() > 88) lines.emplace_back();
    }
    lines.back() += text;
  }
  return '"' + absl::StrJoin(lines, "\"\n        \"") + '"';
}

std::string LabCall(const std::string& start, const std::string& last_argument) {
  const bool fits = start.size() + last_argument.size() < 94;
  return "  " + start + (fits ? ", " : ",\n        ") + last_argument + ");\n";
}

void AddEachShape(const Problem& problem, std::size_t size, int draws, LabInputs& inputs) {
  std::uint64_t seed = 1000 * size;
  for (const Shape& shape : problem.shapes) {
    for (int draw = 0; draw < draws; ++draw) inputs.insert(Generate(shape, size, ++seed));
  }
}

LabInputs SmallLabInputs(const Problem& problem) {
  LabInputs inputs;
  for (const Sample& sample : problem.samples) inputs.insert(sample.input);
  for (const std::size_t extra : {0, 1, 2, 4, 11}) {
    AddEachShape(problem, std::min(problem.min_size + extra, problem.max_size), extra < 2 ? 2 : 1,
                 inputs);
  }
  return inputs;
}

// 30, 100, 300 and so on, and the statement's limit.
std::vector<int> LargeLabSizes(const Problem& problem) {
  const std::size_t largest = std::min(problem.max_size, kLargestLabInput);
  std::vector<int> sizes;
  for (std::size_t size = 30; size < largest; size = size % 3 == 0 ? size / 3 * 10 : size * 3) {
    if (size >= problem.min_size) sizes.push_back(static_cast<int>(size));
  }
  sizes.push_back(static_cast<int>(largest));
  return sizes;
}

// Splicing keeps a number's length, but may break a further rule of the statement.
bool CanSplice(const Numbers& model, const InputRules& rules) {
  if (rules.objection == nullptr) return true;
  for (const Number head : model) {
    for (const Number tail : model) {
      for (std::uint64_t power = 10; power <= head; power *= 10) {
        const auto spliced = static_cast<Number>(head - head % power + tail % power);
        if (!rules.objection(spliced).empty()) return false;
      }
    }
  }
  return true;
}

std::string SizeNameStatement(const Problem& problem) {
  return "  size_name = \"" + absl::CEscape(problem.size_name) + "\";\n";
}

}  // namespace

std::string BatchLabChecks(const Problem& problem) {
  const BatchRules& rules = *problem.batch;
  std::string code = SizeNameStatement(problem);
  for (const Numbers& input : SmallLabInputs(problem)) {
    code += LabCall("check(" + WordsLiteral(input), WordsLiteral(rules.reference(input)));
  }
  code += "\n";

  // A shape is code that needs our headers, so the lab file gets a specimen of it, to grow.
  const std::vector<int> sizes = LargeLabSizes(problem);
  std::vector<Numbers> checksums(sizes.size());
  for (const Shape& shape : problem.shapes) {
    const Numbers model =
        Generate(shape, std::clamp(kModelSize, problem.min_size, problem.max_size), 1);
    const bool splice = CanSplice(model, rules.statement);
    code += LabCall(absl::StrFormat("add_model(\"%s\", %s", absl::CEscape(shape.name),
                                    splice ? "true" : "false"),
                    WordsLiteral(model));
    for (std::size_t at = 0; at < sizes.size(); ++at) {
      const Numbers answer = rules.reference(our_part::grow(model, splice, sizes[at]));
      checksums[at].push_back(our_part::checksum(answer));
    }
  }
  for (std::size_t at = 0; at < sizes.size(); ++at) {
    code += LabCall(absl::StrCat("check_large(", sizes[at]), WordsLiteral(checksums[at]));
  }
  return code;
}

std::string GameLabChecks(const Problem& problem) {
  std::string code = SizeNameStatement(problem) +
                     absl::StrCat("  query_limit = ", problem.interactive->query_limit, ";\n");
  for (const auto [smallest, largest, points] : SubtasksOf(problem)) {
    LabInputs inputs;
    for (const Sample& sample : problem.samples) {
      const std::size_t size = sample.input.size();
      if (size >= smallest && size <= largest) inputs.insert(sample.input);
    }
    std::vector<std::string> secrets;
    for (std::size_t size = smallest; size <= std::min(largest, kTinySecretSize); ++size)
      std::ranges::copy(EverySecret(static_cast<int>(size)), std::back_inserter(secrets));
    for (const std::size_t size : {smallest, (smallest + largest) / 2, largest})
      AddEachShape(problem, size, size == largest ? 2 : 1, inputs);
    for (const Numbers& input : inputs) {
      if (input.size() > kTinySecretSize) secrets.push_back(SecretText(input));
    }
    absl::StrAppendFormat(&code, "  add_subtask(%d, %d, %d);\n  check(%s);\n", smallest, largest,
                          points, WordsLiteral(secrets));
  }
  return code;
}

}  // namespace digitlab
