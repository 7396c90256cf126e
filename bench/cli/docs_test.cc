// The committed docs against the code, the committed results and the command line.
#include <algorithm>
#include <array>
#include <set>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_split.h"

#include "bench/cli/cli_testing.h"
#include "common/os/parallel.h"
#include "common/text/decode.h"
#include "plots/pages/doc_shell.h"
#include "plots/pages/markdown.h"
#include "plots/pages/shown_figures.h"

namespace digitlab {
namespace {

const std::filesystem::path kCommittedDocs = std::filesystem::path(DIGITLAB_SOURCE_DIR) / "docs";

// By their paths from docs/.
FileMap DocFiles(const std::filesystem::path& docs, const std::string& extension) {
  FileMap files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(docs)) {
    if (entry.path().extension() != extension) continue;
    files[entry.path().lexically_relative(docs).string()] =
        Unwrap(ReadFile(entry.path(), 1U << 24U));
  }
  if (extension == ".md")
    files["../README.md"] = Unwrap(ReadFile(docs / "../README.md", 1U << 24U));
  return files;
}

// The anchor that a git host gives to a heading. Letters beyond ASCII stay, and symbols go.
std::string HeadingAnchor(const std::string& heading) {
  std::string anchor = "#";
  const std::string text = RewriteLinks(heading, [](const Link& link) { return link.text; });
  for (std::string_view rest = text; !rest.empty();) {
    const Character next = FirstCharacter(rest);
    if (next.code == ' ' || next.code == '-') anchor += '-';
    if (absl::ascii_isalnum(rest[0]) || rest[0] == '_') anchor += absl::ascii_tolower(rest[0]);
    if (next.code > 0xd7 && next.code < 0x2000) anchor += rest.substr(0, next.length);
    rest.remove_prefix(next.length);
  }
  return anchor;
}

std::vector<std::string> BrokenLinks(const FileMap& pages, const std::filesystem::path& docs) {
  std::vector<std::string> broken;
  for (const auto& [path, page] : pages) {
    for (const Link& link : LocalLinks(page)) {
      const std::string target = ResolveLink(path, link.path);
      bool found = exists(docs / target);
      if (found && !link.anchor.empty() && pages.contains(target)) {
        const auto headings = Headings(pages.at(target));
        found = std::ranges::find(headings, link.anchor, HeadingAnchor) != headings.end();
      }
      if (!found) broken.push_back(path + ": " + link.path + link.anchor);
    }
  }
  return broken;
}

struct DocCommand {
  std::string text;
  bool run = true;  // Otherwise only the parser sees it.
};

bool IsUnfinished(const std::string& command) {
  if (absl::StrContains(command, "<<")) return !command.ends_with("\nEOF");
  if (command.starts_with("for ")) return !absl::StrContains(command, "done");
  return command.ends_with('\\') || command.ends_with('|') || command.ends_with("&&");
}

// docs/contributing/writing.md states these rules.
void AddDocCommand(const std::string& text, bool block_runs, std::vector<DocCommand>& commands) {
  constexpr std::array kStarts = {"./",   "digitlab ", "build/digitlab ", "echo ", "printf ",
                                  "cat ", "cp ",       "mkdir ",          "g++ ",  "diff ",
                                  "cmp ", "head ",     "time ",           "for "};
  const auto starts = [&text](const char* start) { return text.starts_with(start); };
  const auto calls = [&text](const std::string& name) {
    return absl::StrContains(text, "./run " + name) || absl::StrContains(text, "digitlab " + name);
  };
  if (std::ranges::none_of(kStarts, starts) || calls("tests") || calls("benchmarks") ||
      starts("./.ci/"))
    return;
  const bool waits_for_person = calls("play") && text.find_first_of("|<") == std::string::npos;
  const bool run = block_runs && !absl::StrContains(text, "# slow") && !waits_for_person &&
                   !calls("bench") && !calls("report") && !calls("plot") && !calls("serve");
  if (run) {
    commands.push_back({text, true});
  } else if (calls("")) {
    // Only digitlab's own words, without the pipes and redirections round them.
    const std::string call = text.substr(std::min(text.find("./run "), text.find("digitlab ")));
    commands.push_back({call.substr(0, call.find_first_of("|<>#&;")), false});
  }
}

std::vector<DocCommand> DocCommands(const std::string& page) {
  std::vector<DocCommand> commands;
  FenceTracker fences;
  bool in_shell_block = false;
  bool block_runs = true;
  std::size_t indent = 0;
  std::string command;
  const std::vector<std::string> lines = absl::StrSplit(page, '\n', absl::SkipWhitespace());
  for (const std::string& line : lines) {
    const std::string text = line.substr(IndentOf(line));
    const bool was_open = fences.Open();
    if (!fences.IsCode(line)) {
      block_runs = text != "<!-- not run -->";
    } else if (!was_open) {
      in_shell_block = text == "```sh" || text == "```bash";
      indent = IndentOf(line);
    } else if (!fences.Open()) {
      if (!command.empty()) AddDocCommand(std::exchange(command, ""), block_runs, commands);
      block_runs = true;
    } else if (in_shell_block) {
      command += (command.empty() ? "" : "\n") + line.substr(std::min(indent, IndentOf(line)));
      if (!IsUnfinished(command)) AddDocCommand(std::exchange(command, ""), block_runs, commands);
    }
  }
  return commands;
}

absl::Status RunDocCommands(const std::string& page) {
  const std::vector<DocCommand> commands = DocCommands(page);
  if (commands.empty()) return absl::OkStatus();
  ASSIGN_OR_RETURN(const DocShell shell, DocShell::Make(DIGITLAB_COMMAND));
  for (const DocCommand& command : commands) {
    const std::string parse_only = command.run ? "" : "DIGITLAB_PARSE_ONLY=1 ";
    RETURN_IF_ERROR(shell.Run(parse_only + command.text).status());
  }
  return absl::OkStatus();
}

TEST_CASE("the committed docs are what a refill makes of them", "[docs]") {
  const Workspace copy;
  std::filesystem::copy(kCommittedDocs, copy.Path("docs"),
                        std::filesystem::copy_options::recursive);
  std::filesystem::copy(kCommittedDocs / "../README.md", copy.Path());
  copy.Write("approaches/problems.h", "");
  // So that a picture or a program which is made no more is noticed.
  for (const char* made : {"docs/figures/steps", "docs/programs"}) remove_all(copy.Path(made));
  const ProcessResult refill = copy.Run({"report", "--refill", "docs,README.md"});
  INFO(refill.errors);
  REQUIRE(refill.exit_status == 0);
  std::set<std::string> stale;
  for (const char* extension : {".md", ".svg", ".cpp"}) {
    std::vector<std::pair<std::string, std::string>> different;
    std::ranges::set_symmetric_difference(DocFiles(kCommittedDocs, extension),
                                          DocFiles(copy.Path("docs"), extension),
                                          std::back_inserter(different));
    for (const auto& [path, text] : different) stale.insert(path);
  }
  INFO("To mend this: ./run report --refill docs,README.md, and delete any program that has gone");
  CAPTURE(stale);
  CHECK(stale.empty());
}

// What is wrong with a checkout's figures, given a folder of them freshly drawn.
std::set<std::string> FigureFaults(const std::filesystem::path& checkout, const Workspace& fresh) {
  const auto stamp = [](const std::filesystem::path& file) {
    return PictureStamp(Unwrap(ReadFile(file, 1U << 24U)));
  };
  std::set<std::string> faults;
  std::set<std::string> shown = Unwrap(ShownFigureFiles(checkout));
  for (const auto& entry : std::filesystem::directory_iterator(checkout / "docs/figures")) {
    const std::string name = entry.path().filename();
    if (!IsFigureFile(name)) continue;
    if (shown.erase(name) == 0) {
      faults.insert("unused " + name);
    } else if (!exists(fresh.Path(name)) || stamp(entry) != stamp(fresh.Path(name))) {
      faults.insert("stale " + name);
    }
  }
  for (const std::string& name : shown) faults.insert("missing " + name);
  return faults;
}

TEST_CASE("the committed plots are those that pages show, of the committed results",
          "[docs][slow]") {
  const std::string results = kCommittedDocs / "figures/results.json";
  const Workspace fresh;
  REQUIRE(fresh.Run({"plot", results, "--out", "."}).exit_status == 0);
  {
    INFO("To mend this: ./run report --update-docs --results docs/figures/results.json");
    const std::set<std::string> faults = FigureFaults(DIGITLAB_SOURCE_DIR, fresh);
    CAPTURE(faults);
    CHECK(faults.empty());
  }

  // Each kind of fault is noticed, and that command does mend it.
  const Workspace faulty;
  faulty.Write("approaches/problems.h", "");
  faulty.Write("README.md", "![](docs/figures/bosumflat-time.png)\n");
  faulty.Write("docs/index.md", "![](figures/bosumflat-io.svg)\n");
  faulty.Write("docs/figures/bosumflat-io.svg", fresh.Read("digit-removal-io.svg"));
  faulty.Write("docs/figures/bosumflat-io.gp", fresh.Read("bosumflat-io.gp"));
  CHECK(FigureFaults(faulty.Path(), fresh) == std::set<std::string>{"missing bosumflat-time.png",
                                                                    "stale bosumflat-io.svg",
                                                                    "unused bosumflat-io.gp"});
  faulty.Write("docs/figures/mine.svg", "<svg/>");
  REQUIRE(faulty.Run({"report", "--update-docs", "--results", results}).exit_status == 0);
  CHECK(FigureFaults(faulty.Path(), fresh) == std::set<std::string>{"unused mine.svg"});
}

TEST_CASE("a results file of the first release draws") {
  const Workspace here;
  const ProcessResult plot =
      here.Run({"plot", DIGITLAB_SOURCE_DIR "/bench/cli/testdata/results-v1.json", "--out", "."});
  INFO(plot.errors);
  REQUIRE(plot.exit_status == 0);
  CHECK(Contains(here.Read("bosumflat-ranking.svg"), ">69.7 µs<"));
  CHECK(Contains(here.Read("digit-removal-io.svg"), ">scanf I/O<"));
  CHECK(Contains(here.Read("guessing-ranking.svg"), ">mean 150.9<"));
}

TEST_CASE("every link and anchor in the docs leads somewhere", "[docs]") {
  const auto broken = BrokenLinks(DocFiles(kCommittedDocs, ".md"), kCommittedDocs);
  CAPTURE(broken);
  CHECK(broken.empty());
  const FileMap faulty = {{"index.md", "# O(N²), `a`\n[1](#on-a) [2](#gone) [3](gone.md)"}};
  CHECK(BrokenLinks(faulty, kCommittedDocs) ==
        std::vector<std::string>{"index.md: #gone", "index.md: gone.md"});
}

TEST_CASE("a documented command that has stopped working is noticed", "[docs]") {
  const auto works = [](const std::string& lines) {
    return RunDocCommands("```sh\n" + lines + "\n```\n").ok();
  };
  CHECK(works("echo 1 42 > in\n./run solve test2 \\\n  in\n./run solve nothing  # exit 2"));
  CHECK(works("./run report --full"));
  CHECK_FALSE(works("./run solve test2 absent.in | head -1"));
  CHECK_FALSE(works("./run list  # exit 1"));
  CHECK_FALSE(works("./run report --fuller"));
  CHECK_FALSE(works("digitlab judge --no-such-flag  # slow"));
}

TEST_CASE("every documented command works", "[docs][slow]") {
  const FileMap files = DocFiles(kCommittedDocs, ".md");
  const std::vector<std::pair<std::string, std::string>> pages(files.begin(), files.end());
  std::vector<absl::Status> outcomes(pages.size());
  RequireOk(ForEachInParallel(pages.size(), [&](std::size_t at) {
    outcomes[at] = RunDocCommands(pages[at].second);
    return absl::OkStatus();  // So that one faulty page does not hide the others.
  }));
  for (std::size_t at = 0; at < pages.size(); ++at) {
    INFO(pages[at].first << ": " << Message(outcomes[at]));
    CHECK(outcomes[at].ok());
  }
}

}  // namespace
}  // namespace digitlab
