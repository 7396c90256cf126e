// The results file's keys, written once for both directions. `field(key, member)` stores the member
// or loads it. The JSON library's own macros would take -77 for a size, and name no place.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "common/model/results.h"

namespace digitlab {

constexpr auto NamesOf(Effort /*unused*/) { return std::array{"smoke", "quick", "full"}; }
constexpr auto NamesOf(Scope /*unused*/) { return std::array{"solve", "text", "process"}; }

// These are written only where they say something.
constexpr bool OnlyIfSet(std::string_view key) {
  constexpr std::array kKeys = {"folder", "on_tests",    "language",   "startup",        "reading",
                                "commit", "gauges",      "comparison", "predicted_size", "failure",
                                "counts", "name_suffix", "source",     "in_harness",     "cost"};
  return std::ranges::count(kKeys, key) > 0;
}

// The first files of version 1 lack these, and their members then keep their defaults.
constexpr bool MayBeMissing(std::string_view key) {
  return key == "threads" || key == "scaling" || OnlyIfSet(key);
}

void Fields(Machine& machine, auto field) {
  field("cpu", machine.cpu);
  field("cores", machine.cores);
  field("vectors", machine.vectors);
  field("compiler", machine.compiler);
  field("flags", machine.flags);
  field("optimised", machine.optimised);
  field("commit", machine.commit);
}

void Fields(Timing& timing, auto field) {
  field("median", timing.median);
  field("low", timing.low);
  field("high", timing.high);
  field("repetitions", timing.repetitions);
}

void Fields(ListedApproach& listed, auto field) {
  field("name", listed.name);
  field("core", listed.core);
  field("language", listed.language);
  field("source", listed.source);
  field("cost", listed.cost);
}

void Fields(Counts& counts, auto field) {
  field("instructions", counts.instructions);
  field("branch_misses", counts.branch_misses);
  field("cache_misses", counts.cache_misses);
  field("allocations", counts.allocations);
}

void Fields(Gauge& gauge, auto field) {
  field("name", gauge.name);
  field("seconds", gauge.timing);
}

void Fields(Measurement& row, auto field) {
  field("name", row.name);
  field("scope", row.scope);
  field("shape", row.shape);
  field("size", row.size);
  field("seconds", row.timing);
  field("peak_bytes", row.peak_bytes);
  field("threads", row.threads);
  field("failure", row.failure);
  field("counts", row.counts);
  field("name_suffix", row.recipe.suffix);
}

void Fields(IoMeasurement& row, auto field) {
  field("name", row.name);
  field("parse", row.parse);
  field("print", row.print);
}

void Fields(SpeedTarget& target, auto field) {
  field("approach", target.approach);
  field("baseline", target.baseline);
  field("size", target.size);
  field("must", target.must);
  field("goal", target.goal);
}

void Fields(ProcessMeasurement& row, auto field) {
  field("size", row.size);
  field("solve", row.solve);
  field("baseline", row.baseline);
  field("solve_discarding", row.solve_discarding);
  field("baseline_discarding", row.baseline_discarding);
  field("solve_tenth", row.solve_tenth);
  field("peak_bytes", row.peak_bytes);
  field("threads", row.threads);
}

void Fields(BatchResults& batch, auto field) {
  field("baseline", batch.baseline);
  field("memory_limit_bytes", batch.memory_limit_bytes);
  field("targets", batch.targets);
  field("measurements", batch.measurements);
  field("io", batch.io);
  field("processes", batch.processes);
  field("scaling", batch.scaling);
  field("startup", batch.startup);
  field("reading", batch.reading);
  field("gauges", batch.gauges);
}

void Fields(GameMeasurement& row, auto field) {
  field("name", row.name);
  field("size", row.size);
  field("proved_bound", row.proved_bound);
  field("adversary", row.adversary);
  field("games", row.games);
  field("shapes", row.shapes);
  field("bits_left", row.bits_left);
  field("failure", row.failure);
}

void Fields(GameResults& games, auto field) {
  field("query_limit", games.query_limit);
  field("max_points", games.max_points);
  field("lower_bounds", games.lower_bounds);
  field("points", games.points);
  field("measurements", games.measurements);
}

void Fields(ProblemResults& problem, auto field) {
  field("name", problem.name);
  field("folder", problem.folder);
  field("on_tests", problem.on_tests);
  field("in_harness", problem.in_harness);
  field("size_name", problem.size_name);
  field("statement_size", problem.statement_size);
  field("shapes", problem.shapes);
  field("approaches", problem.ladder);
  field("batch", problem.batch);
  field("interactive", problem.interactive);
}

void Fields(Results& results, auto field) {
  field("effort", results.effort);
  field("comparison", results.comparison);
  field("predicted_size", results.predicted_size);
  field("machine", results.machine);
  field("problems", results.problems);
}

}  // namespace digitlab
