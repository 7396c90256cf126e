// What --approach names, as contenders: our approaches, and people's functions beside them.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "bench/measure/contenders/confined_function.h"
#include "bench/measure/functions/function_sources.h"
#include "common/os/interrupt.h"

namespace digitlab {

struct Entrant {
  std::string name;
  std::optional<Sources> file;  // If none, the name is an approach of ours.
};

struct LineupOptions {
  bool traced = false;
  // Builds ours in the harness too, so that only the source differs from a file's.
  bool rebuild_ours = false;
  std::vector<Recipe> recipes;  // Each entrant is a contender by each.
};

class Lineup {
 public:
  // A file that does not compile is a contender with a fault. The problem must outlive the lineup.
  static absl::StatusOr<std::unique_ptr<Lineup>> Make(const Problem& problem,
                                                      const std::vector<Entrant>& entrants,
                                                      const LineupOptions& options = {});

  // In the order of the entrants.
  Contenders All() const;
  std::vector<const Approach*> Approaches() const;  // See Contender::AsApproach.

  // The first contender's fault, with its name.
  absl::Status Fault() const;

 private:
  absl::Status Add(const Problem& problem, const Entrant& entrant, const LineupOptions& options);
  absl::Status OpenArena(const Problem& problem, const LineupOptions& options);

  // They go in the reverse of this order, so Ctrl-C takes effect once all else is cleared up.
  std::optional<InterruptGuard> guard_;
  Task task_;
  std::optional<Sandbox> sandbox_;
  std::optional<Arena> arena_;
  std::vector<Harness> harnesses_;  // One for each recipe.
  std::vector<std::unique_ptr<Contender>> contenders_;
  std::vector<ConfinedFunction*> confined_;  // Among those.
  std::vector<Approach> approaches_;
};

}  // namespace digitlab
