#include <algorithm>
#include <iterator>
#include <map>
#include <set>

#include "absl/strings/ascii.h"
#include "absl/strings/str_join.h"
#include "bench/cli/commands.h"
#include "bench/cli/output/json_text.h"
#include "bench/measure/results/results_file.h"
#include "common/os/own_files.h"
#include "common/os/terminal.h"
#include "common/text/text_format.h"
#include "plots/figures/change_figures.h"
#include "plots/figures/pooled_figures.h"
#include "plots/figures/result_figures.h"
#include "plots/tables/change_text.h"

namespace digitlab {
namespace {

constexpr std::size_t kMaxPooledRuns = 100;

struct PlotOptions {
  std::vector<std::string> files;
  std::optional<std::string> out;
  bool json = false;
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

absl::StatusOr<RunFiles> FindRunFiles(const std::vector<std::string>& paths) {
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
  return files;
}

absl::StatusOr<std::vector<NamedRun>> LoadRuns(const RunFiles& files) {
  std::vector<NamedRun> runs;
  std::map<std::string, int> uses;
  for (const auto& [file, name] : files) {
    ASSIGN_OR_RETURN(Results results, LoadResults(file));
    const int use = ++uses[name];
    runs.push_back({use > 1 ? name + " (" + std::to_string(use) + ")" : name, std::move(results)});
  }
  return runs;
}

// One folder may hold a whole class's files, so one with a name of its own gets a folder of its
// own.
std::filesystem::path FolderFor(const PlotOptions& options, const RunFiles& files) {
  if (options.out) return options.out->empty() ? "." : *options.out;
  const std::filesystem::path& file = files.front().first;
  std::error_code error;
  if (files.size() > 1 || !is_regular_file(file, error) || IsWithin(file, "/dev"))
    return "digitlab-results";
  if (file.filename() != kResultsFileName)
    return file.parent_path() / (file.stem().string() + "-figures");
  return file.has_parent_path() ? file.parent_path() : ".";
}

std::string ChangesJson(const std::vector<Changes>& all) {
  std::vector<nlohmann::ordered_json> records;
  for (const Changes& changes : all) {
    for (const Change& row : changes.rows) {
      records.push_back({{"problem", changes.problem.name},
                         {"name", row.name},
                         {"size", row.size},
                         {"ratio", row.Ratio()},
                         {"differs", row.differs},
                         {"before", row.before.middle},
                         {"after", row.after.middle}});
    }
    for (const std::string& note : changes.notes)
      Note("note: " + changes.problem.name + ": " + note);
  }
  return JsonText(records);
}

absl::Status RunPlot(const PlotOptions& options) {
  ASSIGN_OR_RETURN(const RunFiles files, FindRunFiles(options.files));
  if (options.json && files.size() != 2)
    return BadInput("--json gives the ratios between two runs, and this is " +
                    Counted(files.size(), "run"));
  ASSIGN_OR_RETURN(const std::vector<NamedRun> runs, LoadRuns(files));
  std::vector<Changes> all;
  if (runs.size() == 2) {
    all = ChangesBetween(runs.front(), runs.back());
    if (all.empty())
      Note(
          "note: there are no ratios, since the two runs have not raced the same problem in the "
          "same way");
  }
  std::vector<Figure> figures;
  for (const Changes& changes : all)
    std::ranges::move(ChangeFigures(changes), std::back_inserter(figures));
  std::ranges::move(runs.size() == 1 ? ResultFigures(runs.front().results) : PooledFigures(runs),
                    std::back_inserter(figures));

  // The ratios need no gnuplot, so they are printed whatever becomes of the figures.
  const std::filesystem::path folder = FolderFor(options, files);
  absl::Status drawn = DrawFigures(figures, folder);
  std::string text;
  for (const Changes& changes : all) text += ChangeText(changes);
  for (const Figure& figure : figures) {
    if (drawn.ok()) text += Printable((folder / figure.name).string()) + ".png\n";
  }
  RETURN_IF_ERROR(Print(options.json ? ChangesJson(all) : text));
  if (drawn.ok() && !figures.empty()) {
    Note(
        options.json
            ? "The figures are in " + Printable(folder.string()) + "."
            : "Beside each are its .svg and .pdf, and the .gp and .dat that gnuplot drew it from.");
  }
  return drawn;
}

}  // namespace

void AddPlotCommand(CLI::App& app, absl::Status& status) {
  auto options = std::make_shared<PlotOptions>();
  CLI::App& command = *app.add_subcommand(
      "plot", "Draw a results file, say what changed between two, or pool many");
  command.footer(Example("digitlab plot before after --out change"));
  command
      .add_option("RESULTS", options->files,
                  "Files that bench or compare wrote, or folders of them")
      ->type_name("")
      ->required();
  command
      .add_option(
          "--out", options->out,
          "Where the figures go (default: beside the results; for several, digitlab-results)")
      ->type_name("DIR");
  command.add_flag("--json", options->json, "Print the ratios between two runs as JSON");
  command.callback([options, &status] { status = RunPlot(*options); });
}

}  // namespace digitlab
