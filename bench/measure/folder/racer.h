// A whole program in a problem folder's race, where to be too slow is no failure.
#pragma once

#include <cstdint>
#include <deque>
#include <string>

#include "bench/measure/contenders/whole_program.h"

namespace digitlab {

enum class RaceRole : std::uint8_t {
  kModel,      // An accepted program. If it gives a wrong answer, the folder is at fault,
  kSlowModel,  // and so it is for one of these.
  kGuest,      // A program that was named. It answers for itself.
  kReader,     // It only reads the input, and gives no answer.
};

struct RaceEntry {
  std::string name;
  Sources sources;
  RaceRole role = RaceRole::kGuest;
  std::string file;  // For a message, if it is the folder's.
};

class Racer : public WholeProgram {
 public:
  Racer(const RaceEntry& entry, const Arena& arena);

  RaceRole TheRole() const { return role_; }
  Language TheLanguage() const { return language_; }

  // Builds it. If it does not compile, a guest is wrong and any other drops out.
  absl::Status Prepare();

  // The outcome of a test that it passed. A WrongAnswer means that it is wrong, or has dropped out
  // with a note on stderr; bad input, that the folder is at fault.
  absl::StatusOr<Outcome> Try(const Test& test);
  bool IsWrongAt(std::size_t size) const { return !wrong_.ok() && size >= wrong_from_; }

  // Spares it the larger sizes, with a note, unless it is an accepted program.
  void Retire(const std::string& why);
  bool IsOut() const { return out_; }

  // Up to the first of the judge's tests that it has no time for.
  void Qualify(std::size_t largest) override;
  // These two go through all the pool's tests, and add up.
  absl::StatusOr<Checked> Check(InputPool& pool, std::size_t input) override;
  absl::StatusOr<Counts> Count(const InputPool& pool) override;

 private:
  absl::StatusOr<Outcome> RunOn(const Test& test);
  absl::Status Lose(const Test& test, const Outcome& outcome);
  absl::Status DropOut(const std::string& why);

  RaceRole role_;
  Language language_;
  std::string file_;
  bool out_ = false;
  absl::Status wrong_;
  std::size_t wrong_from_ = 0;
};

using Racers = std::deque<Racer>;

}  // namespace digitlab
