// Students, what they hand in, and its marks.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "bench/classroom/store/curve.h"
#include "bench/classroom/store/round.h"
#include "bench/judge/grading/judgement.h"

namespace digitlab::classroom {

using Id = std::int64_t;

struct Student {
  Id id = 0;
  std::string name;
  std::string alias;
  bool seated = false;  // If not, the name is free to retake.

  const std::string& ShownName(bool aliases) const { return aliases ? alias : name; }
};

struct RemovedStudent {
  Id id = 0;
  std::string name;
  std::size_t attempts = 0;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(RemovedStudent, id, name, attempts)

struct Mark {
  Verdict verdict = Verdict::kNJ;
  int score = 0;
  std::size_t largest_size = 0;
  std::optional<QueryCounts> queries;
};

// As the store and the board have them; null if there are none.
Json QueriesJson(const std::optional<QueryCounts>& queries);

// What a list needs of a submission.
struct Attempt {
  Id id = 0;
  Student student;
  std::string problem;
  std::string file_name;
  std::string submitted_at;
  int judging = 1;           // It grows each time that the attempt is sent to be judged again.
  std::optional<Mark> mark;  // None until it is judged.
  std::optional<AttemptTiming> timing;

  bool Measured() const { return timing && !timing->run.empty(); }
  bool HasCurve() const { return timing && !timing->curve.empty(); }
};

// One that judging again took away.
struct EarlierMark {
  Verdict verdict = Verdict::kNJ;
  int score = 0;
  Terms terms;
};

struct WholeAttempt : Attempt {
  std::string source;
  Terms terms;
  std::vector<EarlierMark> earlier;

  // The keys of `judge --json`, and `feedback`, to be passed on as they are. Null until it is
  // judged.
  Json report;
  // What the marks need of the report.
  std::size_t passed = 0;
  std::size_t tests = 0;
  std::size_t largest_test = 0;  // 0 if the report does not say.
  std::string language;
  std::string reason;
};

}  // namespace digitlab::classroom
