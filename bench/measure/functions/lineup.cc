#include "bench/measure/functions/lineup.h"

#include <algorithm>
#include <utility>

#include "absl/strings/str_cat.h"
#include "bench/judge/feedback/aliases.h"
#include "bench/measure/programs/failure_text.h"
#include "common/model/sort_by.h"
#include "common/os/embedded.h"
#include "common/os/parallel.h"
#include "common/os/terminal.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

// Each file's name, or its path as typed where that name would not be its alone.
std::vector<std::string> ShownNames(const Problem& problem, const std::vector<std::string>& words,
                                    bool anonymous) {
  const auto file_name = [](const std::string& word) {
    return std::filesystem::path(word).filename().string();
  };
  std::vector<Submission> files;
  for (const std::string& word : words) {
    const bool clash = std::ranges::count(words, file_name(word), file_name) > 1 ||
                       !NamesAFile(problem, file_name(word));
    if (NamesAFile(problem, word))
      files.push_back({.path = word, .name = clash ? word : file_name(word)});
  }
  const std::vector<std::string> shown = PublicNames(files, anonymous);
  std::vector<std::string> names;
  for (auto next = shown.begin(); const std::string& word : words)
    names.push_back(NamesAFile(problem, word) ? *next++ : word);
  return names;
}

}  // namespace

bool NamesAFile(const Problem& problem, const std::string& name) {
  std::error_code error;
  return !FindApproach(problem, name).ok() && (name.find_first_of("./") != std::string::npos ||
                                               std::filesystem::is_regular_file(name, error));
}

absl::Status Lineup::OpenArena() {
  if (arena_) return absl::OkStatus();
  guard_.emplace(InterruptGuard::Waits::kEnd);
  ASSIGN_OR_RETURN(Sandbox sandbox, MakeSandboxOrWarn());
  ASSIGN_OR_RETURN(const Arena arena, Arena::Make(extended_, sandbox_.emplace(std::move(sandbox)),
                                                  kComparisonLimits, {}));
  arena_.emplace(arena);
  return absl::OkStatus();
}

void Lineup::GiveStandIn(const Problem& problem, Member& member, bool traced) {
  // Stepping through a wrong answer is how its author finds the fault, so that is not checked.
  const auto solve = [&member, traced](const Numbers& input) {
    const auto answer = member.fault.ok() ? member.function->Solve(input, !traced) : member.fault;
    member.fault = answer.status();
    return answer.value_or(Numbers());
  };
  const auto play = [&member, &problem](int size, const Ask& ask) {
    const absl::Status status = member.fault.ok() ? member.function->Play(size, ask) : member.fault;
    if (status.ok()) return;
    // The secret may be in a person's head, so the judge looks for a small one of its own.
    if (member.fault.ok() && absl::IsAborted(status)) {
      const absl::StatusOr<TestPlan> plan = PlanTests(problem, {});
      // Its games are no steps of the one that is being explained.
      RecordTrace(
          [&] { member.fault = plan.ok() ? member.function->Qualify(*plan, size) : plan.status(); },
          SIZE_MAX);
    }
    member.fault.Update(status);
    throw GameOver{Message(member.fault)};
  };
  member.stand_in = problem.batch ? StandInToSolve(solve) : StandInToPlay(play);
  member.approach.code.plain = member.approach.code.traced = member.stand_in->entry;
}

absl::Status Lineup::Add(const Problem& problem, const std::string& word, const std::string& name,
                         const LineupOptions& options) {
  const bool ours = !NamesAFile(problem, word);
  const Entry none(SolveFunction{});
  Approach approach{.name = name,
                    .code = {"", none, none},
                    .max_size = LargestSize(problem, kMaxJudgedSize),
                    .core = true,
                    .export_verdict = std::nullopt};
  Sources sources;
  if (ours) {
    ASSIGN_OR_RETURN(const Approach* listed, FindApproach(problem, word));
    approach = *listed;
    if (!options.rebuild_ours) {
      members_.push_back({approach});
      return absl::OkStatus();
    }
    ASSIGN_OR_RETURN(std::string text, EmbeddedFile(approach.code.file));
    sources = OneSource(Language::kCpp, std::move(text));
    approach.max_size = std::min(approach.max_size, kMaxJudgedSize);
    if (std::exchange(approach.threaded, false))
      Note("note: " + word + " gets one thread here, as does every function that runs confined");
  } else {
    ASSIGN_OR_RETURN(sources, LoadFunctionFile(word));
    for (const SourceText& file : sources.files) approach.files.push_back({file.name, file.text});
  }
  RETURN_IF_ERROR(OpenArena());
  std::vector<std::optional<int>> levels(options.levels.begin(), options.levels.end());
  if (levels.empty()) levels.emplace_back();
  for (const std::optional<int> level : levels) {
    ASSIGN_OR_RETURN(Sources whole, WithHarness(problem, sources, {level, options.traced}));
    Member& member = members_.emplace_back(Member{
        approach, std::make_unique<ConfinedFunction>(*arena_, std::move(whole)), ours, level});
    if (ours && !level) continue;
    if (level) member.approach.name += LevelSuffix(*level);
    GiveStandIn(extended_, member, options.traced);
    extended_.approaches.push_back(member.approach);
  }
  return absl::OkStatus();
}

absl::StatusOr<std::unique_ptr<Lineup>> Lineup::Make(const Problem& problem,
                                                     const std::vector<std::string>& names,
                                                     const LineupOptions& options) {
  if (std::ranges::count_if(names, [&](const std::string& word) {
        return NamesAFile(problem, word);
      }) > std::int64_t{kMaxFunctionFiles}) {
    return BadInput("--approach takes up to " + Counted(kMaxFunctionFiles, "file"));
  }
  auto lineup = std::make_unique<Lineup>(problem);
  const std::vector<std::string> shown = ShownNames(problem, names, options.anonymous);
  // Aliases are sorted, since the order of the real names would give those away.
  const auto alias = [&](std::size_t at) { return names[at] == shown[at] ? "" : shown[at]; };
  const auto before = [&](std::size_t left, std::size_t right) {
    return options.anonymous && alias(left) < alias(right);
  };
  for (const std::size_t at : SortedPlaces(names.size(), before))
    RETURN_IF_ERROR(lineup->Add(problem, names[at], shown[at], options));
  if (!lineup->arena_) return lineup;
  RETURN_IF_ERROR(ForEachInParallel(lineup->members_.size(), [&](std::size_t at) {
    Member& member = lineup->members_[at];
    if (member.function) member.fault = member.function->Build();
    // Ours compile, so the machine lacks something, such as Highway's headers.
    if (!member.ours || member.fault.ok()) return absl::OkStatus();
    return EnvironmentFailure("cannot build " + member.approach.name +
                              " here: " + Message(member.fault));
  }));
  RETURN_IF_ERROR(lineup->MachineFault());
  return lineup;
}

absl::Status Lineup::Qualify(std::size_t largest) {
  if (std::ranges::all_of(members_, &Member::ours)) return absl::OkStatus();
  ASSIGN_OR_RETURN(const TestPlan plan, PlanTests(extended_, {}));
  RETURN_IF_ERROR(ForEachInParallel(members_.size(), [&](std::size_t at) {
    Member& member = members_[at];
    if (!member.ours && member.fault.ok()) member.fault = member.function->Qualify(plan, largest);
    return absl::OkStatus();
  }));
  for (const Member& member : members_) {
    if (!member.fault.ok() || !member.function || !member.function->KeepsState()) continue;
    Note("note: " + member.approach.name +
         " keeps values from one call to the next, so it is started afresh for each call, off the "
         "clock. Set its global and static variables at the start of the function");
  }
  return MachineFault();
}

std::vector<const Approach*> Lineup::Approaches() const {
  std::vector<const Approach*> approaches;
  for (const Member& member : members_) approaches.push_back(&member.approach);
  return approaches;
}

std::vector<std::string> Lineup::Names() const {
  std::vector<std::string> names;
  for (const Member& member : members_) names.push_back(member.approach.name);
  return names;
}

Lineup::Member* Lineup::Confined(Lineup* lineup, const Approach& approach) {
  if (lineup == nullptr) return nullptr;
  for (Member& member : lineup->members_) {
    if (member.approach.name == approach.name && member.function) return &member;
  }
  return nullptr;
}

absl::Status Lineup::MachineFault() const {
  for (const Member& member : members_) {
    if (!absl::IsAborted(member.fault)) RETURN_IF_ERROR(member.fault);
  }
  return absl::OkStatus();
}

absl::Status Lineup::Fault() const {
  RETURN_IF_ERROR(MachineFault());
  for (const Member& member : members_) {
    if (!member.fault.ok())
      return WrongAnswer(member.approach.name + " is wrong: " + Message(member.fault));
  }
  return absl::OkStatus();
}

}  // namespace digitlab
