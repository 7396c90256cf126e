#include "bench/judge/feedback/aliases.h"

#include <sys/stat.h>
#include <unistd.h>

#include <map>
#include <random>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "common/os/files.h"
#include "common/os/terminal.h"
#include "common/text/secrets.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

std::filesystem::path AliasSecretFile() {
  const std::filesystem::path folder = OwnFolder("XDG_STATE_HOME", ".local/state");
  return folder.empty() ? "" : folder / "alias-secret";
}

std::string KeptSecret(const std::filesystem::path& file) {
  return std::string(absl::StripAsciiWhitespace(ReadFile(file, 4096).value_or("")));
}

std::string LoadAliasSecret() {
  const std::filesystem::path file = AliasSecretFile();
  std::string fresh = RandomSecret(kKeyLength);
  if (!file.empty() && KeptSecret(file).empty()) {
    // A link replaces nothing, so two first runs at once agree on one secret.
    const auto publish = [&](const std::filesystem::path& draft) {
      chmod(draft.c_str(), 0600);
      const bool there = link(draft.c_str(), file.c_str()) == 0 || !KeptSecret(file).empty();
      return there ? absl::AlreadyExistsError("") : absl::OkStatus();
    };
    WriteFileWith(
        file, [&](const Sink& sink) { return sink(fresh + "\n"); }, publish)
        .IgnoreError();
  }
  if (std::string kept = KeptSecret(file); !kept.empty()) return kept;
  Note(
      "note: these aliases hold for this run only, since their secret cannot be kept. Set "
      "XDG_STATE_HOME to a folder that you can write in.");
  return fresh;
}

}  // namespace

std::string AliasOf(const Submission& program) {
  static const std::string secret = LoadAliasSecret();
  const std::string text = secret + (program.student.empty() ? program.name : program.student);
  // The standard fixes what these two give, so an alias is the same with every compiler.
  std::seed_seq mixed(text.begin(), text.end());
  std::uint64_t number = std::mt19937_64(mixed)();
  // In a class of 300, two share one once in 300 classes.
  std::string alias = "Program ";
  for (int count = 0; count < 5; ++count, number /= kSecretSigns.size())
    alias += kSecretSigns[number % kSecretSigns.size()];
  return alias;
}

std::vector<std::string> PublicNames(const std::vector<Submission>& programs, bool anonymous) {
  std::vector<std::string> names;
  std::map<std::string, int> uses;
  for (const Submission& program : programs) {
    std::string name = anonymous ? AliasOf(program) : Printable(program.name);
    if (const int use = ++uses[name]; use > 1) absl::StrAppend(&name, " (", use, ")");
    names.push_back(std::move(name));
  }
  return names;
}

}  // namespace digitlab
