// problem.yaml and digitlab.yaml.
#include <algorithm>
#include <cmath>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "bench/run/sandbox/machine_notes.h"
#include "bench/task/folder/folder_parts.h"
#include "bench/task/folder/yaml_value.h"
#include "common/text/word_lists.h"

namespace digitlab {
namespace {

// What the format calls typical, where a folder gives no limit.
constexpr double kTypicalMemoryMb = 2048;
constexpr double kTypicalToolSeconds = 60;
constexpr double kTypicalOutputMb = 8;
// Contests let the stack take all the memory. An endless recursion fills this much in a moment.
constexpr double kLargestStackMb = 512;

void ReadKind(const YamlValue& yaml, PackageRules& rules, ProblemFolder& folder) {
  for (const std::string key : {"type", "validation"}) {
    const std::string known =
        key == "type" ? "pass-fail interactive" : "default custom interactive";
    for (const std::string& word : yaml[key].Words()) {
      if (IsAmong(word, "scoring score multi-pass submit-answer")) {
        yaml[key].Refuse(absl::StrCat("digitlab does not support ",
                                      word == "score" ? "scoring" : word,
                                      " problems, only pass-fail and interactive ones"));
      }
      if (!IsAmong(word, known))
        yaml[key].Refuse(absl::StrFormat("'%s' is none of: %s", Printable(word, 40), known));
      folder.interactive |= word == "interactive";
      if (IsAmong(word, "default custom")) rules.validation = word;
    }
  }
}

std::string InEnglish(const YamlValue& name) {
  if (!name.HasKeys()) return name.Text();
  const auto names = name.Pairs();
  return name["en"].Text(names.empty() ? "" : names.front().second.Text());
}

// Of people or of sources, without their addresses.
std::string NamesIn(const YamlValue& list) {
  std::vector<std::string> names;
  for (const YamlValue& item : list.Items()) {
    const std::string name = item.HasKeys() ? item["name"].Text() : item.Text();
    names.push_back(name.substr(0, name.find(" <")));
  }
  return absl::StrJoin(names, ", ");
}

std::string CreditIn(const YamlValue& yaml) {
  const YamlValue credits = yaml[yaml["credits"].Given() ? "credits" : "author"];
  const std::string authors = NamesIn(credits.HasKeys() ? credits["authors"] : credits);
  const std::string source = NamesIn(yaml["source"]);
  return Printable(authors + (authors.empty() || source.empty() ? "" : "; ") + source, 300);
}

FolderLimits LimitsIn(const YamlValue& yaml, bool legacy) {
  yaml.AllowOnly(
      "time_limit memory output code time_multiplier time_safety_margin time_multipliers "
      "time_resolution compilation_time compilation_memory validation_time validation_memory "
      "validation_output validation_passes");
  const YamlValue multipliers = yaml["time_multipliers"];
  multipliers.AllowOnly("ac_to_time_limit time_limit_to_tle");
  const auto with_memory = [&](const char* key) {
    const double memory = yaml[key].Number(2, 65536).value_or(kTypicalMemoryMb);
    if (memory != std::floor(memory)) yaml[key].Refuse("expected a whole number of MB");
    return Limits{.memory_mb = memory,
                  .stack_mb = std::min({memory, kLargestStackMb, MostStackBytes() / kMegabyte})};
  };
  FolderLimits limits{.program = with_memory("memory"), .tool = with_memory("validation_memory")};
  limits.program.seconds = yaml["time_limit"].Number(0.01, 600).value_or(0);
  limits.program.output_mb = yaml["output"].Number(1, kMaxTestFileBytes / kMegabyte);
  limits.program.code_kb = yaml["code"].Number(1, 1e6);
  limits.program.compiler_seconds = yaml["compilation_time"].Number(1, 600);
  limits.multiplier = multipliers["ac_to_time_limit"].Number(1, 1000).value_or(
      yaml["time_multiplier"].Number(1, 1000).value_or(legacy ? 5 : 2));
  limits.resolution = yaml["time_resolution"].Number(0.01, 600).value_or(1);
  limits.tool.seconds = yaml["validation_time"].Number(1, 600).value_or(kTypicalToolSeconds);
  limits.tool.output_mb = yaml["validation_output"].Number(1, 1024).value_or(kTypicalOutputMb);
  return limits;
}

std::vector<Language> LanguagesIn(const YamlValue& yaml) {
  std::vector<Language> languages;
  for (const std::string& code : yaml.Words()) {
    if (code == "all") return {};
    if (const auto language = LanguageCalled(code)) languages.push_back(*language);
  }
  if (yaml.Given() && languages.empty())
    yaml.Refuse("digitlab has only cpp, c, python3 and pascal");
  return languages;
}

std::vector<std::pair<std::string, std::string>> ConstantsIn(const YamlValue& yaml) {
  constexpr std::size_t kMaxConstants = 500;
  std::vector<std::pair<std::string, std::string>> constants;
  const auto add = [&](const std::string& name, const YamlValue& value) {
    constants.emplace_back("{{" + name + "}}", value.Text());
    constants.emplace_back("\\constant{" + name + "}", value.Text());
    if (constants.size() > 2 * kMaxConstants)
      yaml.Refuse("there are over " + WithCommas(kMaxConstants));
  };
  for (const auto& [name, value] : yaml.Pairs()) {
    add(name, value.HasKeys() ? value["value"] : value);
    if (!value.HasKeys()) {
      add(name + ".value", value);
      continue;
    }
    for (const auto& [variant, text] : value.Pairs()) add(absl::StrCat(name, ".", variant), text);
  }
  return constants;
}

void ReadOurSettings(const YamlValue& yaml, ProblemFolder& folder) {
  constexpr std::size_t kMaxSubtasks = 20;
  yaml.AllowOnly("size_name files subtasks");
  folder.size_name = yaml["size_name"].Text("n");
  if (folder.size_name.empty() || Printable(folder.size_name, 20) != folder.size_name ||
      HasAny(folder.size_name, {":"}))
    yaml["size_name"].Refuse("expected a name of up to 20 letters, such as n");
  folder.file_stem = yaml["files"].Text();
  if (PlainName(folder.file_stem, "") != folder.file_stem)
    yaml["files"].Refuse("expected a name with no .in or .out, of letters, digits, - and _");

  int points = 0;
  for (const YamlValue& item : yaml["subtasks"].Items()) {
    item.AllowOnly("size points");
    const std::size_t before = folder.subtasks.empty() ? 0 : folder.subtasks.back().max_size;
    const Subtask subtask{before + 1, item["size"].WholeNumber(1, kMaxFolderSize),
                          static_cast<int>(item["points"].WholeNumber(1, 100))};
    if (subtask.max_size <= before)
      item["size"].Refuse("each subtask's size must be larger than the last");
    if (folder.subtasks.size() == kMaxSubtasks)
      item.Refuse("there are over " + WithCommas(kMaxSubtasks));
    folder.subtasks.push_back(subtask);
    points += subtask.points;
  }
  if (!folder.subtasks.empty() && points != 100)
    yaml["subtasks"].Refuse(absl::StrCat("the points add up to ", points, ", not 100"));
}

}  // namespace

std::optional<Language> LanguageCalled(const std::string& code) {
  if (code == "cpp") return Language::kCpp;
  if (code == "c") return Language::kC;
  if (code == "python3") return Language::kPython;
  return code == "pascal" ? std::optional(Language::kPascal) : std::nullopt;
}

PackageRules ReadSettings(FolderFiles& files, ProblemFolder& folder) {
  const YamlValue yaml = YamlValue::Read(files, "problem.yaml");
  const YamlValue version = yaml["problem_format_version"];
  if (!IsAmong(version.Text("legacy"),
               "legacy legacy-icpc 2023-07-draft 2023-07 2025-09-draft 2025-09"))
    version.Refuse("digitlab reads the versions legacy and 2025-09, not '" +
                   Printable(version.Text(), 40) + "'");
  PackageRules rules{.legacy = version.Text("legacy").starts_with("legacy"),
                     .validator_flags = yaml["validator_flags"].Words()};
  ReadKind(yaml, rules, folder);
  // Those of both versions, since real packages mix them.
  yaml.AllowOnly(
      "problem_format_version type name uuid version author credits source source_url license "
      "rights_owner embargo_until limits validation validator_flags grading keywords languages "
      "allow_file_writing constants");
  folder.title = Printable(InEnglish(yaml["name"]), 100);
  folder.credit = CreditIn(yaml);
  folder.limits = LimitsIn(yaml["limits"], rules.legacy);
  folder.languages = LanguagesIn(yaml["languages"]);
  ReadOurSettings(YamlValue::Read(files, "digitlab.yaml"), folder);
  files.constants = ConstantsIn(yaml["constants"]);
  return rules;
}

}  // namespace digitlab
