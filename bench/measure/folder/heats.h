// The two kinds of race on a problem folder, and what they share.
#pragma once

#include "bench/measure/folder/folder_race.h"

namespace digitlab {

struct Heat {
  const Task& task;
  const Sandbox& sandbox;
  const RacePlan& plan;
  Racers& racers;

  // The sizes of the results' rows.
  std::vector<std::size_t> Sizes() const;
  bool AllAreOut() const;
  // For a racer that has just taken this long at a size.
  void SpareIfSlow(Racer& racer, std::size_t size, double seconds) const;
  // So many tests, from the plan's seed on; or the task's own, if the plan has no sizes. None, with
  // a note, if even the quickest program cannot give their answers.
  absl::StatusOr<std::vector<Test>> Tests(const std::string& shape, std::size_t size,
                                          std::size_t count) const;
};

absl::StatusOr<BatchResults> TimeRacers(const Heat& heat);
absl::StatusOr<GameResults> PlayRacers(const Heat& heat);

}  // namespace digitlab
