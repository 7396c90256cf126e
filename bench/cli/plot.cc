#include <algorithm>

#include "bench/cli/command.h"
#include "bench/measure/results/results_file.h"
#include "common/os/terminal.h"
#include "common/text/text_format.h"
#include "plots/figures/pooled_figures.h"
#include "plots/figures/result_figures.h"

namespace digitlab {
namespace {

constexpr std::size_t kMaxPooledRuns = 100;

struct PlotOptions {
  std::vector<std::string> files;
  std::string out = "digitlab-results";
};

// After its file, or after its folder if the file still has the name that `bench` gave it.
std::string RunName(const std::filesystem::path& file) {
  std::error_code error;
  const std::filesystem::path folder = absolute(file, error).lexically_normal().parent_path();
  return (file.filename() == kResultsFileName ? folder.filename() : file.stem()).string();
}

absl::StatusOr<std::vector<NamedRun>> LoadRuns(const std::vector<std::string>& paths) {
  if (paths.size() > kMaxPooledRuns) {
    return BadInput("at most " + Counted(kMaxPooledRuns, "results file") + " fit in one figure");
  }
  std::vector<NamedRun> runs;
  std::vector<std::string> names;
  for (std::filesystem::path file : paths) {
    if (std::error_code error; is_directory(file, error)) file /= kResultsFileName;
    ASSIGN_OR_RETURN(Results results, LoadResults(file));
    std::string name = names.emplace_back(RunName(file));
    const auto uses = std::ranges::count(names, name);
    if (uses > 1) name += " (" + std::to_string(uses) + ")";
    runs.push_back({name, std::move(results)});
  }
  return runs;
}

absl::Status RunPlot(const PlotOptions& options) {
  ASSIGN_OR_RETURN(const std::vector<NamedRun> runs, LoadRuns(options.files));
  const std::vector<Figure> figures =
      runs.size() == 1 ? ResultFigures(runs.front().results) : PooledFigures(runs);
  const std::filesystem::path folder = options.out.empty() ? "." : options.out;
  RETURN_IF_ERROR(DrawFigures(figures, folder));
  std::string text;
  for (const Figure& figure : figures)
    text += Printable((folder / figure.name).string()) + ".png\n";
  RETURN_IF_ERROR(Print(text));
  Note("Beside each are its .svg, and the .gp and .dat that gnuplot drew it from.");
  return absl::OkStatus();
}

}  // namespace

Command PlotCommand() {
  auto options = std::make_shared<PlotOptions>();
  return {"plot",
          "Draw a results file, or several side by side",
          "digitlab plot student-a.json student-b.json --out class",
          {{"RESULTS", "", "Files that bench wrote, or their folders", &options->files, true},
           {"--out", "DIR", "Where the figures go (default: digitlab-results)", &options->out}},
          [options] { return RunPlot(*options); }};
}

}  // namespace digitlab
