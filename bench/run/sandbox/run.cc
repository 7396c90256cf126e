#include "bench/run/sandbox/run.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <array>
#include <cerrno>
#include <chrono>

#include "bench/run/sandbox/disk_watch.h"
#include "bench/run/sandbox/launcher.h"
#include "bench/run/sandbox/process_tree.h"
#include "common/os/descriptor.h"
#include "common/os/interrupt.h"
#include "common/os/process.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

constexpr int kTickMilliseconds = 10;
constexpr double kTickSeconds = kTickMilliseconds / 1000.0;
// A read from the judge's empty pipe never ends, so there is no need to wait long.
constexpr int kDeadlockTicks = 25;
constexpr int kTicksPerDiskCheck = 3;
constexpr std::size_t kErrorsHead = 32'000;
constexpr std::size_t kErrorsTail = 64'000;

bool IsAsleep(const TreeSample& sample) {
  return sample.threads > 0 && sample.asleep == sample.threads;
}

// Decides, tick by tick, whether a program must stop.
class LimitWatch {
 public:
  LimitWatch(const RunLimits& limits, const DiskWatch& disk) : limits_(limits), disk_(disk) {}

  Stop Tick(const TreeSample& sample, bool judge_has_work) {
    const bool asleep = !judge_has_work && IsAsleep(sample);
    asleep_ticks_ += asleep ? 1 : 0;
    reading_ticks_ = asleep && sample.reading_a_pipe == sample.threads ? reading_ticks_ + 1 : 0;
    if (sample.threads > kMaxProcesses) return Stop::kProcesses;
    // The total counts pages twice that a parent and its child share.
    if (sample.largest_bytes > limits_.memory_bytes ||
        sample.total_bytes > 2 * limits_.memory_bytes + (std::size_t{64} << 20U)) {
      return Stop::kMemory;
    }
    if (++ticks_ % kTicksPerDiskCheck == 0) {
      if (const Stop full = disk_.Check(sample.thread_folders); full != Stop::kNone) return full;
    }
    if (sample.cpu_seconds > limits_.cpu_seconds) return Stop::kTime;
    if (reading_ticks_ > kDeadlockTicks) return Stop::kWaitingForInput;
    if (asleep_ticks_ * kTickSeconds > limits_.asleep_seconds) return Stop::kAsleep;
    // For whatever the samples miss.
    return ticks_ * kTickSeconds > 30 + 20 * limits_.cpu_seconds ? Stop::kAsleep : Stop::kNone;
  }

 private:
  RunLimits limits_;
  const DiskWatch& disk_;
  int ticks_ = 0;
  int asleep_ticks_ = 0;
  int reading_ticks_ = 0;
};

// Serves the pipes of a running program until its launcher has gone.
class Supervisor {
 public:
  Supervisor(int socket, int errors, const Streams& streams)
      : socket_(socket),
        streams_(streams),
        sources_{{{streams.heard, POLLIN, 0}, {errors, POLLIN, 0}, {socket, POLLIN, 0}}} {}

  void Watch(pid_t root, int depth, const RunLimits& limits, const DiskWatch& disk) {
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::milliseconds kTick(kTickMilliseconds);
    LimitWatch watch(limits, disk);
    auto next_tick = Clock::now() + kTick;
    while (sources_[kSocket].fd >= 0) {
      Serve(kTickMilliseconds);
      if (Interrupted()) Halt(Stop::kListener);
      if (result_.stop != Stop::kNone || Clock::now() < next_tick) continue;
      // In this order: a program that is asleep, and whose pipes are then empty, is not our fault.
      const TreeSample sample = SampleTree(root, depth);
      const Partner partner =
          streams_.partner ? streams_.partner(IsAsleep(sample)) : Partner::kWaiting;
      Halt(partner == Partner::kHasHadEnough
               ? Stop::kListener
               : watch.Tick(sample, Serve(0) || partner == Partner::kBusy));
      next_tick = Clock::now() + kTick;
    }
    // What is left in the pipes; a few rounds empty the largest.
    for (int round = 0; round < 32 && Serve(0); ++round) {
    }
    if (result_.stop == Stop::kNone) result_.stop = disk.Check();
  }

  absl::StatusOr<RunResult> Result(const RunLimits& limits) && {
    if (Interrupted()) return absl::CancelledError("interrupted");
    if (from_launcher_.empty()) {
      return EnvironmentFailure("cannot start a program: " + Printable(result_.errors));
    }
    const LauncherReport report = ReportIn(from_launcher_);
    const int status = static_cast<int>(report.wait_status);
    result_.exit_status = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
    result_.signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    result_.cpu_seconds = static_cast<double>(report.cpu_microseconds) / 1e6;
    result_.peak_bytes = static_cast<std::size_t>(report.peak_kilobytes) * 1024;
    // It may have passed a limit and ended between two ticks.
    if (result_.stop == Stop::kNone && result_.peak_bytes > limits.memory_bytes) {
      result_.stop = Stop::kMemory;
    }
    if (result_.stop == Stop::kNone && result_.cpu_seconds > limits.cpu_seconds) {
      result_.stop = Stop::kTime;
    }
    return std::move(result_);
  }

 private:
  enum Source : std::uint8_t { kHeard, kErrors, kSocket };

  void Halt(Stop why) {
    if (why == Stop::kNone || result_.stop != Stop::kNone) return;
    result_.stop = why;
    shutdown(socket_, SHUT_WR);
  }

  // Whether there was anything to read.
  bool Serve(int wait_milliseconds) {
    if (poll(sources_.data(), sources_.size(), wait_milliseconds) <= 0) return false;
    for (const Source source : {kHeard, kErrors, kSocket}) {
      pollfd& end = sources_[source];
      if (end.revents == 0) continue;
      const ssize_t got = read(end.fd, block_.data(), block_.size());
      if (got > 0) Take(source, {block_.data(), static_cast<std::size_t>(got)});
      if (got == 0 || (got < 0 && errno != EINTR)) end.fd = -1;
    }
    return true;
  }

  void Take(Source source, std::string_view text) {
    if (source == kSocket) {
      from_launcher_ += text;
    } else if (source == kErrors) {
      std::string& errors = result_.errors += text;
      if (errors.size() > kErrorsHead + 2 * kErrorsTail) {
        errors.erase(kErrorsHead, errors.size() - kErrorsHead - kErrorsTail);
      }
    } else if (listening_ && !streams_.listener(text)) {
      listening_ = false;
      Halt(Stop::kListener);
    }
  }

  int socket_;
  const Streams& streams_;
  std::array<pollfd, 3> sources_;
  std::array<char, 65536> block_{};
  bool listening_ = true;
  std::string from_launcher_;
  RunResult result_;
};

}  // namespace

absl::StatusOr<RunResult> RunProgram(const Sandbox& sandbox, const Home& home, const Launch& launch,
                                     const Streams& streams) {
  const Descriptor nothing(open("/dev/null", O_RDWR | O_CLOEXEC));
  ASSIGN_OR_RETURN(Channel errors, MakePipe());
  ASSIGN_OR_RETURN(Channel socket, MakeSocketPair());
  const DiskWatch disk(home.Box(), launch.limits);
  const auto or_nothing = [&](int given) { return given >= 0 ? given : nothing.Get(); };
  ASSIGN_OR_RETURN(const pid_t child,
                   sandbox.Spawn(home, launch,
                                 {or_nothing(streams.input), or_nothing(streams.output),
                                  errors.writer.Get(), socket.writer.Get()}));
  errors.writer.Close();
  socket.writer.Close();
  if (streams.started) streams.started();

  Supervisor supervisor(socket.reader.Get(), errors.reader.Get(), streams);
  supervisor.Watch(child, sandbox.Depth(), launch.limits, disk);
  AwaitExitStatus(child);
  return std::move(supervisor).Result(launch.limits);
}

}  // namespace digitlab
