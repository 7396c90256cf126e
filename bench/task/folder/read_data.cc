// data/: the tests, and how each is checked.
#include <algorithm>
#include <map>
#include <set>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_join.h"
#include "bench/task/folder/folder_parts.h"
#include "bench/task/folder/yaml_value.h"
#include "common/text/word_lists.h"

namespace digitlab {
namespace {

constexpr std::size_t kMaxFolderTests = 20'000;

// By the path without its ending, and then by that ending. The samples come first.
std::map<std::string, std::map<std::string, std::string>> FilesByTest(
    FolderFiles& files, std::vector<std::string>& strays) {
  std::map<std::string, std::map<std::string, std::string>> tests;
  for (const std::string& file : files.Under("data")) {
    if (HasAny(file, {".files/"}))
      files.Refuse(file, "digitlab does not support tests with files of their own");
    const std::initializer_list<std::string> endings = {
        ".in", ".ans", ".out", ".interaction", ".in.statement", ".ans.statement"};
    const auto* ending = std::ranges::find_if(
        endings, [&](const std::string& each) { return absl::EndsWithIgnoreCase(file, each); });
    const bool judged = file.starts_with("data/sample/") || file.starts_with("data/secret/");
    const std::filesystem::path path = file;
    if (judged && IsAmong(LowerExtension(file), ".yaml .yml") &&
        !IsAmong(path.filename(), "test_group.yaml testdata.yaml") &&
        !(path.extension() == ".yaml" &&
          files.Has(std::filesystem::path(path).replace_extension(".in"))) &&
        HasAny(files.Text(file), {"output_validator"})) {
      files.Refuse(file,
                   "it would not be read: call it test_group.yaml, or NAME.yaml beside a NAME.in");
    }
    if (judged && ending != endings.end()) {
      tests[file.substr(0, file.size() - ending->size())][*ending] = file;
    } else if (!file.starts_with("data/invalid_") && !file.starts_with("data/valid_") &&
               !IsAmong(LowerExtension(file),
                        ".yaml .desc .hint .download .png .jpg .jpeg .svg .md")) {
      strays.push_back(file);
    }
  }
  return tests;
}

// A test takes its validator's arguments from its own YAML file, or from the nearest group's.
class TestRules {
 public:
  TestRules(FolderFiles& files, const PackageRules& rules, const ProblemFolder& folder)
      : files_(files), rules_(rules), by_default_(folder.validators.empty()) {}

  Test For(const std::string& stem) {
    const Arguments arguments = In(stem + ".yaml", OfGroup(stem.substr(0, stem.rfind('/'))));
    Test test{.validator_arguments = rules_.validator_flags};
    test.validator_arguments.insert(test.validator_arguments.end(), arguments.words.begin(),
                                    arguments.words.end());
    if (by_default_)
      test.matching = MatchingOf({arguments.file, std::exchange(test.validator_arguments, {})});
    return test;
  }

 private:
  struct Arguments {
    std::string file = "problem.yaml";
    std::vector<std::string> words;
  };

  // `inherited`, unless this file gives others.
  Arguments In(const std::string& file, Arguments inherited) {
    if (!files_.Has(file)) return inherited;
    const YamlValue yaml = YamlValue::Read(files_, file);
    yaml.AllowOnly(
        "output_validator_args output_validator_flags input_validator_args input_validator_flags "
        "input_visualizer_args output_visualizer_args static_validator_args args full_feedback "
        "hint "
        "description on_reject grading grader_flags accept_score reject_score range max_score "
        "score_aggregation require_pass static_validation_score");
    if (!yaml["args"].Words().empty())
      yaml["args"].Refuse("digitlab does not support tests that give a program arguments");
    if (yaml["grading"].Text() == "custom")
      yaml["grading"].Refuse("digitlab does not support problems with a custom grader");
    for (const char* key : {"output_validator_args", "output_validator_flags"}) {
      const YamlValue value = yaml[key];
      if (value.Given()) return {file, (value.HasKeys() ? value["flags"] : value).Words()};
    }
    return inherited;
  }

  Arguments OfGroup(const std::string& group) {
    if (!groups_.contains(group)) {
      const Arguments above =
          group == "data" ? Arguments() : OfGroup(group.substr(0, group.rfind('/')));
      groups_[group] = In(group + "/test_group.yaml", In(group + "/testdata.yaml", above));
    }
    return groups_.at(group);
  }

  Matching MatchingOf(const Arguments& arguments) const {
    const auto& [file, words] = arguments;
    Matching matching{.any_case = true};
    for (std::size_t at = 0; at < words.size(); ++at) {
      const std::string& flag = words[at];
      if (flag == "case_sensitive") {
        matching.any_case = false;
      } else if (flag == "space_change_sensitive") {
        matching.same_spaces = true;
      } else if (IsAmong(flag,
                         "float_tolerance float_absolute_tolerance float_relative_tolerance")) {
        const auto error =
            static_cast<double>(ParseDecimal(++at < words.size() ? words[at] : "").value_or(-1));
        if (error < 0) files_.Refuse(file, flag + " needs a number after it, such as 1e-6");
        if (flag != "float_relative_tolerance") SetOnce(matching.absolute_error, error, file);
        if (flag != "float_absolute_tolerance") SetOnce(matching.relative_error, error, file);
      } else {
        files_.Refuse(file,
                      "the default checker has no flag '" + Printable(flag, 60) +
                          "'; choose from case_sensitive, space_change_sensitive, float_tolerance, "
                          "float_absolute_tolerance, float_relative_tolerance");
      }
    }
    return matching;
  }

  void SetOnce(std::optional<double>& tolerance, double error, const std::string& file) const {
    if (tolerance) files_.Refuse(file, "a tolerance is given twice");
    tolerance = error;
  }

  FolderFiles& files_;
  const PackageRules& rules_;
  bool by_default_;
  std::map<std::string, Arguments> groups_;
};

}  // namespace

void ReadData(FolderFiles& files, const PackageRules& rules, ProblemFolder& folder) {
  TestRules checking(files, rules, folder);
  folder.secret_rules = checking.For("data/secret/");
  std::vector<std::string> strays;
  for (const auto& entry : FilesByTest(files, strays)) {
    const std::string& stem = entry.first;
    const auto& parts = entry.second;
    const auto first_of = [&](std::initializer_list<const char*> endings) -> std::string {
      const auto* found =
          std::ranges::find_if(endings, [&](const char* each) { return parts.contains(each); });
      return found == endings.end() ? "" : files.Path(parts.at(*found));
    };
    const bool sample = stem.starts_with("data/sample/");
    const std::string name = Printable(stem.substr(stem.find('/') + 1));
    const std::string shown =
        folder.interactive ? first_of({".interaction"}) : first_of({".in.statement", ".in"});
    if (sample && !shown.empty()) {
      folder.samples.push_back(
          {.name = name,
           .sample = true,
           .waiting_input = shown,
           .waiting_answer =
               folder.interactive ? "" : first_of({".ans.statement", ".out", ".ans"})});
    }
    if (!parts.contains(".in")) {
      if (!sample || shown.empty()) strays.push_back(parts.begin()->second);
      continue;
    }
    if (folder.tests.size() == kMaxFolderTests)
      files.Refuse("data", "it holds over " + Counted(kMaxFolderTests, "test"));
    Test& test = folder.tests.emplace_back(checking.For(stem));
    test.name = name;
    test.sample = sample;
    test.secret = !sample;
    test.path = test.waiting_input = first_of({".in"});
    test.waiting_answer = first_of({".ans", ".out"});
  }
  if (strays.empty()) return;
  const auto input = std::ranges::find_if(strays, [](const std::string& file) {
    return HasAny(absl::AsciiStrToLower(file) + ".", {".in."});
  });
  if (input != strays.end() && folder.shapes.empty() &&
      std::ranges::none_of(folder.tests, &Test::secret))
    files.Refuse(*input,
                 "it would not be read, and there is no other secret test: one is called "
                 "data/secret/NAME.in");
  const std::string others =
      strays.size() > 1 ? ", and nor are " + WithCommas(strays.size() - 1) + " more" : "";
  files.Skip(strays.front(), "it is no part of a test, as data/secret/1.in and 1.ans are" + others);
}

}  // namespace digitlab
