#include "bench/judge/folder/models.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "common/os/parallel.h"
#include "common/os/terminal.h"

namespace digitlab {

bool IsPython2(const Built& built) {
  return absl::StrContains(built.log, "Missing parentheses in call to 'print'");
}

absl::Status Models::Build() {
  for (const FolderProgram& program : folder_.programs) {
    if (program.IsAccepted()) models_.push_back({&program});
  }
  return ForEachInParallel(models_.size(), [&](std::size_t at) -> absl::Status {
    Model& model = models_[at];
    ASSIGN_OR_RETURN(BuiltSubmission program, arena_.Enter(model.program->sources));
    const Built& built = model.built.emplace(std::move(program)).built;
    if (IsPython2(built) && !folder_.NeedsModels()) model.built.reset();
    return !model.built || built.failure.empty()
               ? absl::OkStatus()
               : Failed(model, "does not compile: " + built.failure);
  });
}

absl::Status Models::Failed(Model& model, const std::string& how) {
  const std::string message = folder_.Shown(model.program->file) + " " + how;
  if (folder_.NeedsModels()) return BadInput(message);
  model.failure = message;
  model.built.reset();
  return absl::OkStatus();
}

absl::Status Models::TellOfFailures() {
  for (Model& model : models_) {
    if (model.failure.empty()) continue;
    // Then the fault is as likely to be in the tests or the referee.
    if (QuickestFirst().empty()) return BadInput(model.failure);
    Note("WARNING: " + std::exchange(model.failure, "") + ". No mark rests on it.");
  }
  return absl::OkStatus();
}

std::vector<Models::Model*> Models::QuickestFirst() {
  std::vector<Model*> order;
  for (Model& model : models_) {
    if (model.built) order.push_back(&model);
  }
  std::ranges::stable_sort(order, {}, &Model::total);
  return order;
}

absl::Status Models::Answer(const Test& test, double seconds) {
  // A referee has the whole game in its input.
  if (folder_.interactive) return WriteFile(test.waiting_answer, "");
  Test question = test;
  question.waiting_answer.clear();
  ASSIGN_OR_RETURN(question, Loaded(std::move(question)));
  for (Model* model : QuickestFirst()) {
    model->built->limits = arena_.TheTask().limits;
    model->built->limits.seconds = seconds;
    std::string answer;
    ASSIGN_OR_RETURN(const Outcome outcome, TakeAnswer(*model->built, question, answer));
    model->total += outcome.cpu_seconds;
    if (outcome.verdict == Verdict::kTLE) continue;
    if (!outcome.Passed())
      return BadInput(absl::StrCat(folder_.Shown(model->program->file), " failed on ", Whence(test),
                                   ": ", outcome.reason));
    any_answer_ |= !IsBlank(answer);
    answerers_[test.waiting_answer] = model->program;
    return WriteFile(test.waiting_answer, answer);
  }
  return absl::DeadlineExceededError(absl::StrFormat("%s: no program there answers %s within %g s",
                                                     folder_.Shown("submissions/accepted"),
                                                     Whence(test), seconds));
}

absl::Status Models::CheckOne(Model& model, const std::vector<Test>& tests) {
  for (const Test& test : tests) {
    ASSIGN_OR_RETURN(const Outcome outcome, TryTest(*model.built, test));
    model.total += outcome.cpu_seconds;
    model.longest = std::max(model.longest, outcome.cpu_seconds);
    if (outcome.Passed()) continue;
    if (outcome.verdict == Verdict::kTLE) {
      model.longest = HUGE_VAL;
      model.stopped_on = Whence(test);
      return absl::OkStatus();
    }
    if (outcome.verdict != Verdict::kWA)
      return Failed(model, absl::StrCat("failed on ", Whence(test), ": ", outcome.reason));
    const auto answerer = answerers_.find(test.waiting_answer);
    std::string other = answerer == answerers_.end() ? Printable(test.waiting_answer, 400)
                                                     : folder_.Shown(answerer->second->file);
    if (!folder_.validators.empty()) {
      other = folder_.Shown(folder_.validators.front().file);
    } else if (answerer != answerers_.end() && answerer->second == model.program) {
      other = "its own first run";
    }
    return BadInput(absl::StrCat(folder_.Shown(model.program->file), " and ", other,
                                 " disagree on ", Whence(test), ": ", outcome.reason));
  }
  return absl::OkStatus();
}

absl::Status Models::Check(const std::vector<Test>& tests, double seconds) {
  const std::vector<Model*> models = QuickestFirst();
  RETURN_IF_ERROR(ForEachInParallel(models.size(), [&](std::size_t at) {
    models[at]->built->limits = limits_;
    models[at]->built->limits.seconds = seconds;
    return CheckOne(*models[at], tests);
  }));
  return TellOfFailures();
}

absl::Status Models::VouchFor(const std::vector<Test>& tests, double seconds) {
  const std::vector<Model*> models = QuickestFirst();
  const std::string place = folder_.Shown("submissions/accepted");
  if (models.empty()) {
    if (folder_.interactive)
      return BadInput(place +
                      ": there is no program here that we can run, to try the referee with");
    Note("WARNING: " + place +
         " has no program that we can run, so nothing has checked the answers.");
    for (const Test& test : tests) {
      std::error_code error;
      if (folder_.validators.empty() && std::filesystem::file_size(test.waiting_answer, error) == 0)
        Note("WARNING: " + Printable(test.waiting_answer, 400) +
             " is empty, so a right program prints nothing.");
    }
    return absl::OkStatus();
  }
  if (std::ranges::all_of(models, [](const Model* model) { return std::isinf(model->longest); })) {
    return BadInput(absl::StrFormat(
        "%s takes over %g s on %s, and no other accepted program passes every test: mend it, or "
        "raise the time limit",
        folder_.Shown(models.front()->program->file), seconds, models.front()->stopped_on));
  }
  const auto ours = [&](const Test& test) { return answerers_.contains(test.waiting_answer); };
  if (any_answer_ || !std::ranges::all_of(tests, ours)) return absl::OkStatus();
  return BadInput(folder_.Shown(answerers_.begin()->second->file) +
                  " printed nothing on every test: it must use the console, or the files that "
                  "digitlab.yaml names");
}

absl::StatusOr<Models::Slowest> Models::SlowestMistake(const std::vector<Test>& tests) const {
  std::vector<Slowest> times(folder_.programs.size() + 1);
  RETURN_IF_ERROR(ForEachInParallel(folder_.programs.size(), [&](std::size_t at) -> absl::Status {
    const FolderProgram& program = folder_.programs[at];
    if (program.IsAccepted() || !program.promise.sets_time_limit) return absl::OkStatus();
    ASSIGN_OR_RETURN(BuiltSubmission built, arena_.Enter(program.sources));
    if (!built.built.failure.empty()) return absl::OkStatus();
    double longest = 0;
    for (const Test& test : tests) {
      ASSIGN_OR_RETURN(const Outcome outcome, TryTest(built, test));
      if (outcome.timed_out) return absl::OkStatus();
      longest = std::max(longest, outcome.cpu_seconds);
    }
    times[at] = {folder_.Shown(program.file), longest};
    return absl::OkStatus();
  }));
  return std::ranges::max(times, {}, &Slowest::seconds);
}

Models::Slowest Models::TakeSlowest() {
  Slowest slowest;
  for (Model* model : QuickestFirst()) {
    const double seconds = std::exchange(model->longest, 0);
    if (model->program->promise.sets_time_limit && seconds > slowest.seconds)
      slowest = {folder_.Shown(model->program->file), seconds};
  }
  return slowest;
}

}  // namespace digitlab
