// submissions/, shapes/, the validators and include/.
#include <algorithm>
#include <array>
#include <set>

#include "absl/strings/str_cat.h"
#include "bench/task/folder/load_program.h"
#include "bench/task/folder/yaml_value.h"
#include "common/text/word_lists.h"

namespace digitlab {
namespace {

constexpr std::size_t kMaxSubmissions = 500;
constexpr std::size_t kMaxShapes = 30;
constexpr std::size_t kMaxValidators = 10;

struct Place {
  const char* name;
  Verdicts permitted;
  Verdicts permitted_in_legacy;
  Verdicts required;
};

constexpr std::array<Place, 6> kPlaces = {{
    {"accepted", kAccepted, kAccepted, kAnyVerdict},
    {"time_limit_exceeded", kAccepted | kSlow, kAccepted | kSlow | kWrong, kSlow},
    {"brute_force", kAnyVerdict & ~kWrong, kAnyVerdict & ~kWrong, kSlow | kCrashed},
    {"wrong_answer", kAccepted | kWrong, kAccepted | kWrong, kWrong},
    {"run_time_error", kAccepted | kCrashed, kAnyVerdict, kCrashed},
    {"rejected", kAnyVerdict, kAnyVerdict, kAnyVerdict & ~kAccepted},
}};

const Place* PlaceCalled(const std::string& name) {
  return std::ranges::find(kPlaces, name, &Place::name);
}

Verdicts VerdictsIn(const YamlValue& list, Verdicts otherwise) {
  const std::map<std::string, Verdicts> kinds = {
      {"AC", kAccepted}, {"WA", kWrong}, {"TLE", kSlow}, {"RTE", kCrashed}};
  Verdicts verdicts = 0;
  for (const std::string& word : list.Words()) {
    if (!kinds.contains(word))
      list.Refuse("'" + Printable(word, 20) + "' is none of AC, WA, TLE and RTE");
    verdicts |= kinds.at(word);
  }
  return list.Given() ? verdicts : otherwise;
}

void Amend(const YamlValue& yaml, Promise::Clause& clause) {
  clause.permitted = VerdictsIn(yaml["permitted"], clause.permitted);
  clause.required = VerdictsIn(yaml["required"], clause.required);
}

// `path` is from submissions/.
Promise PromiseOf(const std::string& path, const YamlValue& yaml, bool legacy,
                  ProgramHints& hints) {
  const std::string place = path.substr(0, path.find('/'));
  Promise promise{.ends_at_first_failure = legacy};
  if (const Place* usual = PlaceCalled(place); usual != kPlaces.end())
    promise.clauses = {
        {"", legacy ? usual->permitted_in_legacy : usual->permitted, usual->required}};
  for (const auto& [glob, rules] : yaml.Pairs()) {
    if (!GlobMatches(glob, path)) continue;
    // A place's own name changes what it promises, and any other glob adds to that.
    const bool changes = glob == place && PlaceCalled(place) != kPlaces.end();
    if (rules["permitted"].Given() || rules["required"].Given())
      Amend(rules, changes ? promise.clauses.front() : promise.clauses.emplace_back());
    hints = {rules["language"].Text(hints.language), rules["entrypoint"].Text(hints.entry_point)};
    if (rules["use_for_time_limit"].Text() == "false") promise.sets_time_limit = false;
    for (const auto& [key, value] : rules.Pairs()) {
      if (IsAmong(key,
                  "language entrypoint authors model_solution permitted required score message "
                  "use_for_time_limit"))
        continue;
      if (!value.HasKeys())
        value.Refuse("there is no such key here, and it names no tests with verdicts of their own");
      value.AllowOnly("permitted required score message use_for_time_limit");
      Amend(value, promise.clauses.emplace_back(Promise::Clause{key}));
    }
  }
  promise.sets_time_limit &= promise.PermitsOnly(legacy ? kAccepted : kAnyVerdict & ~kSlow);
  return promise;
}

void MakeNamesDiffer(std::vector<FolderProgram>& programs) {
  std::set<std::string> taken;
  for (FolderProgram& program : programs) {
    if (taken.contains(program.name) && !program.place.empty())
      program.name = program.place + "/" + program.name;
    const std::string whole = Printable(program.name);  // An escape counts in full.
    program.name = Printable(whole, 39);
    for (int copy = 2; !taken.insert(program.name).second; ++copy)
      program.name = absl::StrCat(Printable(whole, 34), "-", copy);
  }
}

void AddIfKnown(absl::StatusOr<FolderProgram> program, const std::string& entry, FolderFiles& files,
                std::vector<FolderProgram>& programs, std::size_t most) {
  if (!program.ok()) return files.Skip(entry, Message(program.status()));
  programs.push_back(*std::move(program));
  if (programs.size() > most)
    files.Refuse(entry.substr(0, entry.find('/')), "it holds over " + Counted(most, "program"));
}

void ReadSubmissions(FolderFiles& files, const PackageRules& rules, ProblemFolder& folder) {
  const std::string top = "submissions";
  const YamlValue yaml = YamlValue::Read(files, top + "/submissions.yaml");
  for (const std::string& place : files.Entries(top)) {
    if (files.Has(place) && !IsNoProgram(place))
      files.Skip(place, "a program belongs in a place such as submissions/accepted");
    for (const std::string& entry : files.Entries(place)) {
      if (IsNoProgram(entry)) continue;
      ProgramHints hints;
      const Promise promise = PromiseOf(entry.substr(top.size() + 1), yaml, rules.legacy, hints);
      absl::StatusOr<FolderProgram> program =
          promise.clauses.empty() ? absl::UnimplementedError("its place promises no verdict")
                                  : LoadProgram(files, entry, hints);
      if (program.ok() && program->scripted)
        program = absl::UnimplementedError("a submission may have no build or run script");
      if (program.ok()) {
        program->place = place.substr(top.size() + 1);
        program->promise = promise;
      }
      AddIfKnown(std::move(program), entry, files, folder.programs, kMaxSubmissions);
    }
  }
  std::ranges::stable_sort(folder.programs, {},
                           [](const FolderProgram& each) { return PlaceCalled(each.place); });
  MakeNamesDiffer(folder.programs);
}

void ReadShapes(FolderFiles& files, ProblemFolder& folder) {
  for (const std::string& entry : files.Entries("shapes")) {
    if (!IsNoProgram(entry))
      AddIfKnown(LoadProgram(files, entry), entry, files, folder.shapes, kMaxShapes);
  }
  for (FolderProgram& shape : folder.shapes)
    shape.name = PlainName(std::filesystem::path(shape.name).stem(), "shape");
  MakeNamesDiffer(folder.shapes);
  std::stable_partition(folder.shapes.begin(), folder.shapes.end(),
                        [](const FolderProgram& each) { return each.name == "random"; });
  if (folder.shapes.empty() && !folder.subtasks.empty())
    files.Refuse("digitlab.yaml",
                 "subtasks go by size, and only a program in shapes/ makes tests of a known size");
}

void ReadValidators(FolderFiles& files, const PackageRules& rules, ProblemFolder& folder) {
  const std::string top =
      files.Under("output_validator").empty() ? "output_validators" : "output_validator";
  std::vector<std::string> entries = files.Entries(top);
  // The one is a program itself, and the other a folder of programs.
  const bool one_of_several_files = top == "output_validator" && entries.size() > 1;
  std::erase_if(entries, IsNoProgram);
  if (files.Has(top + "/build") || files.Has(top + "/run") ||
      (one_of_several_files && !entries.empty()))
    entries = {top};
  for (const std::string& entry : entries) {
    const absl::StatusOr<FolderProgram> program = LoadProgram(files, entry);
    if (!program.ok())
      files.Refuse(entry, Message(program.status()) + ", and nothing can be marked without it");
    AddIfKnown(program, entry, files, folder.validators, kMaxValidators);
  }
  if (entries.empty() && (folder.interactive || rules.validation == "custom"))
    files.Refuse("problem.yaml",
                 "this kind of problem needs a program in output_validator/, and there is none");
  if (!entries.empty() && rules.validation == "default")
    files.Refuse("problem.yaml",
                 "it says `validation: default`, but there is a program in " + top + "/");
  if (folder.interactive && entries.size() > 1)
    files.Refuse(top, "an interactive problem has one referee, not several");
}

void ReadIncluded(FolderFiles& files, ProblemFolder& folder) {
  for (const std::string code : {"cpp", "c", "python3", "pascal"}) {
    const std::string top =
        files.Under("include/" + code).empty() ? "include/default" : "include/" + code;
    for (const std::string& file : files.Under(top)) {
      const std::string name = file.substr(top.size() + 1);
      if (IsAmong(name, "__main__.py main.py"))
        files.Refuse(file, "digitlab does not support problems with a driver in Python");
      const bool text = IsHeader(name) || LanguageByExtension(name);
      folder.included[*LanguageCalled(code)].push_back(
          {name, text ? files.Text(file) : files.Bytes(file)});
    }
  }
}

}  // namespace

void ReadPrograms(FolderFiles& files, const PackageRules& rules, ProblemFolder& folder) {
  if (!files.Under("static_validator").empty())
    files.Refuse("static_validator", "digitlab does not support problems with a static validator");
  ReadSubmissions(files, rules, folder);
  ReadShapes(files, folder);
  ReadValidators(files, rules, folder);
  ReadIncluded(files, folder);
}

}  // namespace digitlab
