// What --approach names: our approaches, and files that take their place beside them.
#pragma once

#include <deque>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "bench/measure/functions/confined_function.h"
#include "bench/measure/functions/function_sources.h"
#include "bench/measure/programs/stand_in.h"
#include "common/os/interrupt.h"

namespace digitlab {

inline constexpr std::size_t kMaxFunctionFiles = 40;

struct LineupOptions {
  bool traced = false;
  // Builds ours in the harness too, so that only the source differs from a file's.
  bool rebuild_ours = false;
  std::vector<int> levels;  // Of optimisation: each name stands for an approach at each level.
  bool anonymous = false;
};

// Whether this word of --approach is meant as a file.
bool NamesAFile(const Problem& problem, const std::string& name);

class Lineup {
 public:
  struct Member {
    Approach approach;
    std::unique_ptr<ConfinedFunction> function;  // Null for one of ours that runs in this process.
    bool ours = true;
    std::optional<int> level;
    absl::Status fault;               // Once it has failed, it is not called again.
    std::optional<StandIn> stand_in;  // Its approach's entry, unless that is our own.
  };

  explicit Lineup(Problem problem) : extended_(std::move(problem)) {}

  // In the order of `names`. A file that does not compile is a member with a fault.
  static absl::StatusOr<std::unique_ptr<Lineup>> Make(const Problem& problem,
                                                      const std::vector<std::string>& names,
                                                      const LineupOptions& options = {});

  // The problem, with the files among its approaches.
  const Problem& Extended() const { return extended_; }
  std::vector<const Approach*> Approaches() const;
  std::vector<std::string> Names() const;
  // Null for an approach that runs in this process, as all do without a lineup.
  static Member* Confined(Lineup* lineup, const Approach& approach);

  // Gives each file the judge's tests up to this size. Fails only if the machine does.
  absl::Status Qualify(std::size_t largest);

  // The first member's fault, with its name.
  absl::Status Fault() const;
  absl::Status MachineFault() const;

 private:
  absl::Status Add(const Problem& problem, const std::string& word, const std::string& name,
                   const LineupOptions& options);
  absl::Status OpenArena();
  static void GiveStandIn(const Problem& problem, Member& member, bool traced);

  // They go in the reverse of this order, so Ctrl-C takes effect once all else is cleared up.
  std::optional<InterruptGuard> guard_;
  Problem extended_;
  std::optional<Sandbox> sandbox_;
  std::optional<Arena> arena_;
  std::deque<Member> members_;
};

}  // namespace digitlab
