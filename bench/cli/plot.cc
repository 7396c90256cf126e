#include <algorithm>
#include <map>
#include <set>

#include "absl/strings/ascii.h"
#include "absl/strings/str_join.h"
#include "bench/cli/commands.h"
#include "bench/measure/results/results_file.h"
#include "common/os/own_files.h"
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

// Each file, with its run's name.
using RunFiles = std::vector<std::pair<std::filesystem::path, std::string>>;

// The folder's own results, or else those that a class handed in, at any depth.
absl::StatusOr<RunFiles> RunFilesIn(const std::filesystem::path& folder) {
  const std::filesystem::path own = folder / kResultsFileName;
  const bool has_own = exists(own);
  RunFiles files;
  std::set<std::string> skipped;
  for (std::filesystem::recursive_directory_iterator entry(folder), end;
       entry != end && files.size() <= kMaxPooledRuns; ++entry) {
    const std::filesystem::path inside = entry->path().lexically_relative(folder);
    const std::string name = absl::AsciiStrToLower(inside.filename().string());
    const bool clutter = name.starts_with(".") || name.find(kKeptInfix) != std::string::npos;
    if (has_own || clutter) entry.disable_recursion_pending();
    if (clutter || !entry->is_regular_file() || IsFigureFile(inside)) continue;
    if (name.find(".json") == std::string::npos) {
      skipped.insert(inside);
    } else {
      const bool in_a_folder = name == kResultsFileName && inside.has_parent_path();
      files.emplace_back(*entry, in_a_folder ? inside.parent_path() : inside.stem());
    }
  }
  if (has_own && files.size() > 1) {
    Note("note: only " + Printable(own.string()) +
         " is read. To pool the other files there, name them, as in " +
         Printable((folder / "*.json").string()));
  }
  if (has_own) return RunFiles{{own, RunName(own)}};
  if (files.empty())
    return BadInput(Printable(folder.string()) + " holds no results: no .json file");
  if (!skipped.empty()) {
    Note("note: skipped, as no .json file: " + Printable(absl::StrJoin(skipped, ", "), 1000));
  }
  std::ranges::sort(files);
  return files;
}

absl::StatusOr<std::vector<NamedRun>> LoadRuns(const std::vector<std::string>& paths) {
  RunFiles files;
  for (const std::filesystem::path path : paths) {
    std::error_code error;
    ASSIGN_OR_RETURN(const RunFiles more, is_directory(path, error)
                                              ? RunFilesIn(path)
                                              : RunFiles(1, {path, RunName(path)}));
    files.insert(files.end(), more.begin(), more.end());
  }
  if (files.size() > kMaxPooledRuns) {
    return BadInput("at most " + Counted(kMaxPooledRuns, "results file") + " fit in one figure");
  }
  std::vector<NamedRun> runs;
  std::map<std::string, int> uses;
  for (const auto& [file, name] : files) {
    ASSIGN_OR_RETURN(Results results, LoadResults(file));
    const int use = ++uses[name];
    runs.push_back({use > 1 ? name + " (" + std::to_string(use) + ")" : name, std::move(results)});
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

void AddPlotCommand(CLI::App& app, absl::Status& status) {
  auto options = std::make_shared<PlotOptions>();
  CLI::App& command = *app.add_subcommand("plot", "Draw a results file, or several side by side");
  command.footer(Example("digitlab plot student-a.json student-b.json --out class"));
  command.add_option("RESULTS", options->files, "Files that bench wrote, or folders of them")
      ->type_name("")
      ->required();
  command.add_option("--out", options->out, "Where the figures go (default: digitlab-results)")
      ->type_name("DIR");
  command.callback([options, &status] { status = RunPlot(*options); });
}

}  // namespace digitlab
