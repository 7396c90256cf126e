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

  std::optional<std::string> saved_input = {};   // In any format, in place of `input`.
  std::optional<std::string> given_answer = {};  // The teacher's, in place of `answer`.
  std::string answer_path = {};                  // An answer file that it is not marked by.
  bool sample = false;  // It earns nothing, but a program that fails it scores 0.
};

struct TestFlags {
  std::optional<std::uint64_t> size;
  std::optional<std::uint64_t> seed;
  std::string input;  // A file, or "-".
  std::string secret;
  std::string folder;
  bool answers = false;        // Only the folder's tests, by its answer files.
  std::string reference = {};  // The teacher's program.
};

struct TestPlan {
  std::vector<Test> tests;             // The smallest first.
  std::vector<Subtask> subtasks = {};  // If none, the score is the share of tests passed.
  TestFlags flags = {};

  // If not, they are in a format that we do not know, and in the order of their names.
  bool HasSizes() const { return !flags.answers; }
};

absl::StatusOr<TestPlan> PlanTests(const Problem& problem, const TestFlags& flags);

Test MakeTest(const Problem& problem, std::string name, Numbers input);
Test GenerateTest(const Problem& problem, const Shape& shape, std::size_t size, std::uint64_t seed);

// As a person would type it: an input file, or a secret.
std::string TestText(const Problem& problem, const Numbers& input);
std::string InputOf(const Problem& problem, const Test& test);

// What a batch program should print.
std::string RightAnswer(const Test& test);

// Reads a file as people really save it. An interactive problem's file may hold several secrets.
absl::StatusOr<std::vector<Test>> ReadTests(const Problem& problem, const std::string& path);

}  // namespace digitlab
