// The tests that every program of a class is given.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/problem.h"

namespace digitlab {

// The judge holds every test in memory.
inline constexpr std::size_t kMaxJudgedSize = 10'000'000;

struct Test {
  std::string name;
  Numbers input;          // For an interactive problem, the secret's digits.
  Numbers answer;         // Empty for an interactive problem.
  std::string gen_flags;  // What makes `gen` print it, if anything does.
  std::string path;       // The file that it was read from, if any.
};

struct TestFlags {
  std::optional<std::uint64_t> size;
  std::optional<std::uint64_t> seed;
  std::string input;  // A file, or "-".
  std::string secret;
  std::string folder;
};

struct TestPlan {
  std::vector<Test> tests;   // The smallest first.
  bool by_subtasks = false;  // If not, the score is the share of tests passed.
};

absl::StatusOr<TestPlan> PlanTests(const Problem& problem, const TestFlags& flags);

Test MakeTest(const Problem& problem, std::string name, Numbers input);
Test GenerateTest(const Problem& problem, const Shape& shape, std::size_t size, std::uint64_t seed);

// As a person would type it: an input file, or a secret.
std::string TestText(const Problem& problem, const Numbers& input);

// Reads a file as people really save it. An interactive problem's file may hold several secrets.
absl::StatusOr<std::vector<Test>> ReadTests(const Problem& problem, const std::string& path);

}  // namespace digitlab
