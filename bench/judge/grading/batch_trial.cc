// A batch program is given its input both on stdin and in the original file, so that it can use
// either. What it does with them shows which it chose.
#include <fcntl.h>

#include <algorithm>
#include <set>

#include "absl/strings/str_format.h"
#include "bench/judge/grading/trial.h"
#include "bench/judge/grading/validation.h"
#include "common/os/descriptor.h"
#include "common/text/decode.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

enum class Offer : std::uint8_t { kBoth, kConsole, kFile };

struct BatchRun {
  RunResult run;
  bool read_console = false;
  std::string console;
  std::optional<std::string> file;  // Its output file, if it made one.
  std::string stray_file;           // The name of some other file that it made.
  std::size_t longest_output = 0;
  std::size_t written = 0;  // In all.
  std::size_t file_limit = 0;
};

absl::StatusOr<Descriptor> OpenStream(const std::filesystem::path& path, int flags) {
  Descriptor file(open(path.c_str(), flags | O_CLOEXEC, 0600));
  if (!file.IsOpen()) return EnvironmentFailure(SystemError("open", path.string()));
  return file;
}

// WriteFile() would rename over the last test's file, which makes a disk flush it.
absl::StatusOr<Descriptor> FreshFile(const std::filesystem::path& path, const std::string& text) {
  unlink(path.c_str());
  ASSIGN_OR_RETURN(Descriptor file, OpenStream(path, O_WRONLY | O_CREAT | O_EXCL));
  RETURN_IF_ERROR(WriteAll(file.Get(), text, path.string()));
  return file;
}

// Under each of its names, in the box and beside the program.
absl::Status OfferFile(const Home& home, const std::vector<std::string>& stems,
                       const std::string& text) {
  const std::string input = stems.front() + ".in";
  for (const std::string& stem : stems) {
    std::error_code ignored;
    if (stem != stems.front())
      std::filesystem::create_symlink(input, home.Box() / (stem + ".in"), ignored);
    home.ShowBesideProgram(stem + ".in");
    home.ShowBesideProgram(stem + ".out");
  }
  return FreshFile(home.Box() / input, text).status();
}

void SurveyBox(const Home& home, const std::vector<std::string>& stems, BatchRun& batch) {
  std::set<std::string> strays;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(home.Box(), error), end; entry != end;
       entry.increment(error)) {
    const std::string name = entry->path().filename();
    const bool known = std::ranges::count(stems, entry->path().stem().string()) > 0;
    if ((known && name.ends_with(".in")) || !is_regular_file(entry->symlink_status(error)))
      continue;
    const std::uintmax_t bytes = entry->file_size(error);
    if (error) continue;
    batch.longest_output = std::max(batch.longest_output, bytes);
    batch.written += bytes;
    if (!known || !name.ends_with(".out")) strays.insert(name);
  }
  if (!strays.empty()) batch.stray_file = *strays.begin();
}

// With some room for another layout.
std::size_t AnswerBytes(const Test& test) { return 2 * test.answer.size(); }

absl::StatusOr<BatchRun> RunBatch(BuiltSubmission& program, const Test& test, Offer offer,
                                  std::size_t answer_bytes) {
  Home& home = program.built.home;
  const std::vector<std::string>& stems = program.task.file_stems;
  const std::string& text = test.input;
  RETURN_IF_ERROR(home.RenewBox());
  if (offer != Offer::kConsole) RETURN_IF_ERROR(OfferFile(home, stems, text));
  RETURN_IF_ERROR(FreshFile(home.Unseen("input"), offer == Offer::kFile ? "" : text).status());
  ASSIGN_OR_RETURN(const Descriptor input, OpenStream(home.Unseen("input"), O_RDONLY));
  ASSIGN_OR_RETURN(const Descriptor output, FreshFile(home.Unseen("output"), ""));

  const Launch launch = LaunchFor(program, answer_bytes);
  BatchRun batch;
  ASSIGN_OR_RETURN(batch.run,
                   RunProgram(program.sandbox, home, launch, {input.Get(), output.Get()}));
  const std::size_t most = launch.limits.file_bytes;
  batch.read_console = lseek(input.Get(), 0, SEEK_CUR) > 0;
  batch.console = ReadLeftFile(home.Unseen("output"), most).value_or("");
  for (const std::string& stem : stems) {
    std::optional<std::string> file = ReadLeftFile(home.Box() / (stem + ".out"), most);
    if (file && IsBlank(batch.file.value_or(""))) batch.file = std::move(file);
  }
  batch.longest_output = batch.written = batch.console.size();
  SurveyBox(home, stems, batch);
  batch.file_limit = most;
  return batch;
}

// A loop that flushes each short line runs out of time before it has printed 8 MB.
bool PrintedWithoutEnd(const Task& task, const BatchRun& batch, const Test& test) {
  // Where a validator decides, the answer may be far shorter than a right output.
  return batch.longest_output >= batch.file_limit ||
         (batch.run.stop == Stop::kTime && task.validators.empty() &&
          batch.longest_output > 2 * AnswerBytes(test) + 50'000);
}

// Many a validator fails on an empty output, which is plainly wrong where the answer is not empty.
absl::StatusOr<AnswerCheck> CheckEvenIfEmpty(const Task& task, const Test& test,
                                             const std::string& output) {
  absl::StatusOr<AnswerCheck> check = CheckOutput(task, test, output);
  const bool excused =
      absl::IsInvalidArgument(check.status()) && IsBlank(output) && !IsBlank(test.answer);
  return excused ? CheckAnswerText(output, test.answer) : check;
}

absl::StatusOr<bool> IsRight(const Task& task, const Test& test, const std::string& output) {
  ASSIGN_OR_RETURN(const AnswerCheck check, CheckEvenIfEmpty(task, test, output));
  return check.mistake.empty();
}

// Whether what it printed on the console came from the console, and not from the input file. That
// it touched the console shows little, since a pause at the end does so too.
absl::StatusOr<bool> UsesTheConsole(BuiltSubmission& program, const Test& test,
                                    const BatchRun& batch, bool right) {
  if (IsBlank(batch.console)) return false;
  if (program.needs_no_file || (batch.read_console && !right)) return true;
  ASSIGN_OR_RETURN(const BatchRun alone,
                   RunBatch(program, test, Offer::kConsole, AnswerBytes(test)));
  if (!right) return alone.read_console || alone.console == batch.console;
  ASSIGN_OR_RETURN(const bool right_alone, alone.console == batch.console
                                               ? true
                                               : IsRight(program.task, test, alone.console));
  program.needs_no_file = right_alone && alone.read_console;
  return right_alone;
}

// For a program that touched the console, and wrote the right answer to the file.
absl::StatusOr<bool> NeedsTheConsole(BuiltSubmission& program, const Test& test) {
  if (!program.needs_console) {
    ASSIGN_OR_RETURN(const BatchRun alone,
                     RunBatch(program, test, Offer::kFile, AnswerBytes(test)));
    ASSIGN_OR_RETURN(const bool right, IsRight(program.task, test, alone.file.value_or("")));
    program.needs_console = !right;
  }
  return *program.needs_console;
}

std::string WhyNoAnswer(const BatchRun& batch, const std::string& stem) {
  const std::string out = stem + ".out";
  if (!batch.stray_file.empty()) {
    return "the output file " + out + " is missing: it wrote " + Printable(batch.stray_file, 60) +
           " instead";
  }
  if (!IsBlank(batch.console)) {
    return absl::StrFormat("read %s.in but printed to the console: the output file %s is %s", stem,
                           out, batch.file ? "empty" : "missing");
  }
  if (batch.file)
    return "the output file " + out + " is empty: check that it is written and closed";
  return "printed nothing, and wrote no output file " + out;
}

// A program that runs out of room on the disk fails in ways that look like its own fault.
absl::Status CheckItHadRoom(const Home& home, const BatchRun& batch) {
  if (batch.written >= batch.file_limit) return absl::OkStatus();
  std::error_code error;
  const bool had_room = space(home.Box(), error).available >=
                        std::min(batch.file_limit - batch.written, kSpareOutputBytes);
  // Only a write finds a quota, or the end of the inodes.
  if (had_room && PrepareFolder(home.Unseen("")).ok()) return absl::OkStatus();
  return ScratchDiskFull();
}

// For a program that did not end well.
void QuoteUnfinishedAnswer(const BatchRun& batch, const Test& test, Outcome& outcome) {
  const std::string& text = batch.file ? *batch.file : batch.console;
  const AnswerCheck check = CheckAnswerText(text, test.answer, test.matching);
  outcome.position = check.position;
  outcome.got = check.mistake.empty()
                    ? "the whole answer, but the program did not then end properly"
                    : Excerpt(text, check.position);
}

absl::Status JudgeAnswer(BuiltSubmission& program, const Test& test, const BatchRun& batch,
                         Outcome& outcome) {
  const std::string& stem = program.task.file_stems.front();
  const bool in_file = batch.file && !IsBlank(*batch.file);
  const std::string& answer = in_file ? *batch.file : batch.console;
  ASSIGN_OR_RETURN(const AnswerCheck check, CheckEvenIfEmpty(program.task, test, answer));
  const bool right = check.mistake.empty();
  ASSIGN_OR_RETURN(const bool on_console,
                   in_file ? false : UsesTheConsole(program, test, batch, right));
  if (!in_file && !on_console) {
    if (right && IsBlank(batch.console)) return absl::OkStatus();
    outcome.verdict = Verdict::kWA;
    outcome.reason = WhyNoAnswer(batch, stem);
    return absl::OkStatus();
  }
  outcome.verdict = right ? Verdict::kAC : Verdict::kWA;
  outcome.reason = check.mistake;
  if (!right && !in_file && !batch.read_console && !batch.stray_file.empty()) {
    outcome.reason = WhyNoAnswer(batch, stem);
  }
  outcome.warning = check.warning;
  const bool may_mix = right && in_file && batch.read_console;
  ASSIGN_OR_RETURN(const bool mixes, may_mix ? NeedsTheConsole(program, test) : false);
  if (mixes) {
    outcome.warning = "it reads the console but writes a file; an online judge uses only one";
  }
  outcome.io = in_file ? "files" : "stdio";
  outcome.position = check.position;
  outcome.got = Excerpt(answer, check.position);
  if (!outcome.Passed()) outcome.opening = OutputOpening(answer);
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<Outcome> TakeAnswer(BuiltSubmission& program, const Test& test,
                                   std::string& answer) {
  constexpr std::size_t kBytesForEachNumber = 100;
  const std::size_t room = program.task.counted_input ? kBytesForEachNumber * test.size
                                                      : kMaxTestFileBytes - kSpareOutputBytes;
  ASSIGN_OR_RETURN(const BatchRun batch, RunBatch(program, test, Offer::kBoth, room));
  Outcome outcome = JudgeEnding(program, batch.run);
  answer = DecodeText(batch.file && !IsBlank(*batch.file) ? *batch.file : batch.console);
  if (batch.longest_output >= batch.file_limit) {
    outcome = {Verdict::kOLE, "printed over " + FormatBytes(static_cast<double>(batch.file_limit))};
  } else if (outcome.Passed() && IsBlank(answer) && !batch.stray_file.empty()) {
    outcome = {Verdict::kWA, WhyNoAnswer(batch, program.task.file_stems.front())};
  }
  // Even after a good end: few programs notice that their output was cut short.
  RETURN_IF_ERROR(CheckItHadRoom(program.built.home, batch));
  return outcome;
}

absl::StatusOr<Outcome> TryBatch(BuiltSubmission& program, const Test& test) {
  const Offer offer = program.needs_no_file ? Offer::kConsole : Offer::kBoth;
  ASSIGN_OR_RETURN(const BatchRun batch, RunBatch(program, test, offer, AnswerBytes(test)));
  Outcome outcome = JudgeEnding(program, batch.run);
  outcome.read_console = batch.read_console;
  const bool endless = PrintedWithoutEnd(program.task, batch, test);
  if (endless || !outcome.Passed()) QuoteUnfinishedAnswer(batch, test, outcome);
  if (endless) {
    outcome.verdict = Verdict::kOLE;
    outcome.crashed = false;
    outcome.timed_out = true;  // Its time went into printing, even if the size stopped it first.
    outcome.reason =
        (program.limits.output_mb && batch.longest_output >= batch.file_limit
             ? absl::StrFormat("printed more than the limit of %g MB", *program.limits.output_mb)
             : "kept printing, far past the " + CountedWords(test.answer) + " of the answer") +
        ": look for an endless loop that prints";
  } else if (outcome.Passed()) {
    RETURN_IF_ERROR(JudgeAnswer(program, test, batch, outcome));
  }
  if (!outcome.Passed()) {
    RETURN_IF_ERROR(CheckItHadRoom(program.built.home, batch));
  }
  return outcome;
}

}  // namespace digitlab
