// What every route is given.
#pragma once

#include <cstdint>
#include <map>
#include <mutex>
#include <string>
#include <vector>

#include "bench/classroom/http/message.h"
#include "bench/classroom/http/throttle.h"
#include "bench/classroom/ladder/timekeeper.h"
#include "bench/classroom/work/grader.h"
#include "bench/classroom/work/site.h"
#include "bench/classroom/work/steppers.h"

namespace digitlab::classroom {

struct Classroom {
  Store& store;
  const Problems& problems;
  Grader& grader;
  const Timekeeper& timekeeper;
  Site& site;
  Steppers& steppers;
  bool lan = false;
  std::vector<std::string> urls;  // For the students.

  std::mutex admitting;  // Held from checking a quota to using it. It guards the throttles.
  Throttle<std::string> wrong_codes{kWrongCodeRate};  // By address.
  Throttle<Id> submissions{kSubmissionRate};

  std::mutex changing_round;

  std::mutex drawing_board;
  std::map<std::string, std::pair<std::int64_t, std::string>> boards;  // With their revisions.
};

// A viewer has given only the class code.
enum class Role : std::uint8_t { kAnyone, kViewer, kStudent, kTeacher };

struct Call {
  Classroom& room;
  const Request& request;
  std::string rest;  // What the * of the route's path stood for.
  Role role = Role::kAnyone;
  Student student;  // Only for that role.
  Json body;

  // Of the body.
  absl::StatusOr<std::string> Text(const std::string& key) const;
  // Of the query; empty if it has none.
  std::string Parameter(const std::string& key) const;
  absl::StatusOr<Id> IdInPath() const;
};

// Fails on a wrong code, and on any code while its address has sent too many wrong ones.
absl::Status CheckCode(const Call& call, const std::string& typed);

bool IsHeldFrom(const Call& call, const std::string& problem);

// Refuses a folder, which has no `wanted`.
absl::StatusOr<const Problem*> FindBuiltIn(const Call& call, const std::string& name,
                                           const std::string& wanted);

// An attempt's `state` and, while it is queued, its `queue_place`.
Json StateJson(const Grader& grader, const Attempt& attempt);
Json AttemptsJson(const Grader& grader, const std::vector<Attempt>& attempts);

// A name with its spaces tidied, if it is fit to show.
absl::StatusOr<std::string> CheckName(const std::string& typed);

inline Reply JsonReply(const Json& json, int status = 200) {
  return {.body = Dump(json), .status = status};
}

}  // namespace digitlab::classroom
