// An interactive program plays against a problem folder's validator. Each is confined by itself,
// and all that they say goes through us.
#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <mutex>
#include <thread>

#include "absl/strings/ascii.h"
#include "bench/judge/grading/trial.h"
#include "bench/judge/grading/validation.h"
#include "common/os/descriptor.h"

namespace digitlab {
namespace {

// The first and the last lines that the two have said.
class Talk {
 public:
  void Hear(bool from_program, std::string_view text) {
    const std::scoped_lock lock(mutex_);
    std::string& line = from_program ? query_ : reply_;
    for (const char letter : text) {
      if (letter != '\n' && line.size() < kLongestKept) line += letter;
      if (letter != '\n') continue;
      absl::StripAsciiWhitespace(&line);
      if (!line.empty()) Keep(from_program, line);
      line.clear();
    }
  }

  std::size_t Queries() const { return queries_; }
  std::string LastQuery() const { return Printable(last_query_, 60); }

  std::vector<std::string> Lines() const {
    std::vector<std::string> lines;
    for (const std::string& line : lines_) lines.push_back(Printable(line, 70));
    if (cut_) lines.insert(lines.begin() + kEnds, "…");
    return lines;
  }

 private:
  static constexpr std::size_t kLongestKept = 400;
  static constexpr std::size_t kEnds = 6;

  void Keep(bool from_program, const std::string& line) {
    if (from_program) {
      ++queries_;
      last_query_ = line;
    }
    lines_.push_back((from_program ? "> " : "< ") + line);
    if (lines_.size() <= 2 * kEnds) return;
    lines_.erase(lines_.begin() + kEnds);
    cut_ = true;
  }

  std::mutex mutex_;
  std::string query_;
  std::string reply_;
  std::string last_query_;
  std::vector<std::string> lines_;
  std::size_t queries_ = 0;
  bool cut_ = false;
};

struct Match {
  void Play(BuiltSubmission& program, const ToolProgram& referee, const Test& test) {
    std::jthread queries([&] { Relay(from_program, to_referee, true); });
    const std::jthread replies([&] {
      Relay(from_referee, to_program, false);
      // A program that has lost is stopped, and must not first crash on the end of its input.
      if (!referee_objects) to_program.writer.Close();
    });
    const std::jthread refereeing([&] { RunReferee(referee, test); });
    RunPlayer(program);
    queries.join();
    // Whether the referee objects to what it was told must not depend on which of them is quicker.
    for (quiet_ticks = 0; !(run.ok() && run->Succeeded()) && !referee_ended && quiet_ticks < 2;)
      std::this_thread::sleep_for(std::chrono::milliseconds(2));
    referee_ended_first = referee_ended;
    program_ended = true;
    to_referee.writer.Close();
  }

  void RunPlayer(BuiltSubmission& program) {
    const auto partner = [&, seen = std::size_t{0}](bool /*asleep*/) mutable {
      if (referee_objects) return Partner::kHasHadEnough;
      const std::size_t before = std::exchange(seen, relayed);
      const bool moved = before != seen;
      return moved || (!referee_ended && quiet_ticks == 0) ? Partner::kBusy : Partner::kWaiting;
    };
    run = RunProgram(program.sandbox, program.built.home, LaunchFor(program, 0),
                     {.input = to_program.reader.Get(),
                      .output = from_program.writer.Get(),
                      .partner = partner});
    to_program.reader.Close();
    from_program.writer.Close();
  }

  void RunReferee(const ToolProgram& referee, const Test& test) {
    const auto partner = [&](bool asleep) {
      quiet_ticks = asleep ? quiet_ticks + 1 : 0;
      return program_ended ? Partner::kWaiting : Partner::kBusy;
    };
    validation = RunValidator(referee, test,
                              {.input = to_referee.reader.Get(),
                               .output = from_referee.writer.Get(),
                               .partner = partner});
    referee_objects = !validation.ok() || !validation->Said(kValidatorAccepts);
    referee_ended = true;
    to_referee.reader.Close();
    from_referee.writer.Close();
  }

  // To the end, even if the other has gone: nobody dies of a closed pipe.
  void Relay(const Channel& from, const Channel& to, bool from_the_program) {
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, nullptr);
    std::array<char, 65536> block{};
    for (ssize_t got = 0; (got = read(from.reader.Get(), block.data(), block.size())) > 0;) {
      const std::string_view text(block.data(), static_cast<std::size_t>(got));
      talk.Hear(from_the_program, text);
      relayed += text.size();
      WriteAll(to.writer.Get(), text, "a program").IgnoreError();
    }
    talk.Hear(from_the_program, "\n");
  }

  Channel from_program, to_referee, from_referee, to_program;
  Talk talk;
  absl::StatusOr<RunResult> run;
  absl::StatusOr<Validation> validation;
  bool referee_ended_first = false;

  std::atomic<std::size_t> relayed = 0;
  std::atomic<int> quiet_ticks = 0;  // In a row, at which the referee was asleep.
  std::atomic<bool> program_ended = false;
  std::atomic<bool> referee_ended = false;
  std::atomic<bool> referee_objects = false;
};

}  // namespace

absl::StatusOr<Outcome> TryAgainstValidator(BuiltSubmission& program, const Test& test) {
  RETURN_IF_ERROR(program.built.home.RenewBox());
  const ToolProgram& referee = *program.task.validators.front();
  Match match;
  for (Channel* pipe :
       {&match.from_program, &match.to_referee, &match.from_referee, &match.to_program}) {
    ASSIGN_OR_RETURN(*pipe, MakePipe());
  }
  match.Play(program, referee, test);
  RETURN_IF_ERROR(match.run.status());
  RETURN_IF_ERROR(match.validation.status());

  Outcome outcome = JudgeEnding(program, *match.run);
  outcome.queries = match.talk.Queries();
  outcome.talk = match.talk.Lines();
  const auto ruling = RulingOf(referee, *match.validation, test, match.talk.LastQuery());
  // What a referee makes of a program that has crashed or been stopped does not count.
  const bool had_to_be_stopped = match.validation->run.stop != Stop::kNone;
  if (!outcome.Passed() && !match.referee_ended_first && !had_to_be_stopped) {
    if (outcome.verdict == Verdict::kIDLE && match.run->stop == Stop::kWaitingForInput) {
      outcome.reason =
          "waits for the referee, which waits for it: end each line and flush it, with std::endl, "
          "fflush(stdout) or print(..., flush=True)";
    }
    return outcome;
  }
  RETURN_IF_ERROR(ruling.status());
  if (!ruling->empty()) {
    outcome.verdict = Verdict::kWA;
    outcome.reason = *ruling;
    outcome.timed_out = outcome.crashed = false;
  } else if (!outcome.Passed()) {
    outcome.reason = "won the game, but then " + outcome.reason;
  }
  return outcome;
}

}  // namespace digitlab
