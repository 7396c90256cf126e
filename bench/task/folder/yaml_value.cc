#include "bench/task/folder/yaml_value.h"

#include <yaml-cpp/eventhandler.h>

#include <set>
#include <sstream>

#include "absl/strings/str_format.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "bench/task/answer_check.h"
#include "common/text/decode.h"
#include "common/text/text_format.h"
#include "common/text/word_lists.h"

namespace digitlab {
namespace {

constexpr std::size_t kMaxYamlBytes = 256 << 10;

struct EventSink : YAML::EventHandler {
  using Mark = YAML::Mark;
  using Anchor = YAML::anchor_t;
  using Style = YAML::EmitterStyle::value;
  using Text = std::string;

  void OnDocumentStart(const Mark& /*mark*/) override {}
  void OnDocumentEnd() override {}
  void OnNull(const Mark& /*mark*/, Anchor /*anchor*/) override {}
  void OnAlias(const Mark& /*mark*/, Anchor /*anchor*/) override {}
  void OnScalar(const Mark& mark, const Text& /*tag*/, Anchor /*anchor*/,
                const Text& /*value*/) override {
    last_line = mark.line;
  }
  void OnSequenceStart(const Mark& /*mark*/, const Text& /*tag*/, Anchor /*anchor*/,
                       Style /*style*/) override {}
  void OnSequenceEnd() override {}
  void OnMapStart(const Mark& /*mark*/, const Text& /*tag*/, Anchor /*anchor*/,
                  Style /*style*/) override {}
  void OnMapEnd() override {}

  int last_line = 0;
};

std::string WhyNoYaml(const std::string& text, const YAML::Exception& error) {
  const std::vector<std::string> lines = absl::StrSplit(text, '\n');
  const auto at = std::min<std::size_t>(std::max(error.mark.line, 0), lines.size() - 1);
  std::string why = Printable(error.msg);
  if (HasAny(text, {"\n\t"})) why = "it is indented with tabs, and YAML takes only spaces";
  if (HasAny(text, {"\u00A0"}))
    why = "the file has no-break spaces, as pasted text does: type plain ones";
  return absl::StrFormat("line %d, '%s', is not YAML: %s", at + 1, Printable(lines[at], 60), why);
}

}  // namespace

YamlValue YamlValue::Read(FolderFiles& files, const std::string& file) {
  const std::string text = files.Has(file) ? files.Text(file) : "";
  if (text.size() > kMaxYamlBytes)
    files.Refuse(file, "it is larger than " + FormatBytes(kMaxYamlBytes));
  if (text.find('\0') != std::string::npos)
    files.Refuse(file, "it has a zero byte, so it is no text");
  try {
    // Load() drops whatever follows the first document, and LoadAll() can loop for ever.
    // Only with no line end after it does it notice a quote that is left open.
    std::istringstream stream(text.substr(0, text.find_last_not_of(" \n") + 1));
    YAML::Parser parser(stream);
    EventSink sink;
    if (parser.HandleNextDocument(sink) && parser) {
      files.Refuse(file, absl::StrFormat("what follows line %d does not belong with what is before "
                                         "it: check the indentation, and for a line of ---",
                                         sink.last_line + 1));
    }
    return {files, file, YAML::Load(text), "", 0};
  } catch (const YAML::Exception& error) {
    files.Refuse(file, WhyNoYaml(text, error));
  }
}

std::vector<std::pair<std::string, YamlValue>> YamlValue::Pairs() const {
  if (Given() && !HasKeys()) Refuse("expected lines of `key: value`, with a space after the colon");
  std::vector<std::pair<std::string, YamlValue>> pairs;
  std::set<std::string> seen;
  for (const auto& pair : node_) {
    const std::string& key = pair.first.Scalar();
    pairs.emplace_back(key, YamlValue(*files_, file_, pair.second, key, pair.first.Mark().line));
    if (!seen.insert(key).second) pairs.back().second.Refuse("it is given twice");
  }
  return pairs;
}

YamlValue YamlValue::operator[](const std::string& key) const {
  for (const auto& [name, value] : Pairs()) {
    if (name == key) return value;
  }
  return {*files_, file_, YAML::Node(), key, line_};
}

void YamlValue::AllowOnly(const std::string& keys) const {
  for (const auto& [key, value] : Pairs()) {
    if (TrimSpaces(key) != key)
      value.Refuse("there is a space beside it that is not a plain one, as in pasted text");
    if (HasAny(key, {" "}) || !IsAmong(key, keys))
      value.Refuse("there is no such key here; choose from " +
                   absl::StrReplaceAll(keys, {{" ", ", "}}));
  }
}

std::vector<YamlValue> YamlValue::Items() const {
  if (!node_.IsSequence()) return Given() ? std::vector{*this} : std::vector<YamlValue>();
  std::vector<YamlValue> items;
  for (const auto& item : node_) items.push_back({*files_, file_, item, key_, item.Mark().line});
  return items;
}

std::string YamlValue::Text(const std::string& otherwise) const {
  if (!Given()) return otherwise;
  if (!node_.IsScalar()) Refuse("expected one value");
  return TrimSpaces(node_.Scalar());
}

std::vector<std::string> YamlValue::Words() const {
  if (!node_.IsSequence())
    return absl::StrSplit(Text(), absl::ByAnyChar(" \t\n"), absl::SkipEmpty());
  std::vector<std::string> words;
  for (const YamlValue& item : Items()) words.push_back(item.Text());
  return words;
}

std::optional<double> YamlValue::Number(double low, double high) const {
  if (!Given()) return std::nullopt;
  const auto number = static_cast<double>(ParseDecimal(Text()).value_or(low - 1));
  if (number >= low && number <= high) return number;
  Refuse(absl::StrFormat("expected a number from %.10g to %.10g, with no unit or comma, not '%s'",
                         low, high, Printable(Text(), 40)));
}

std::size_t YamlValue::WholeNumber(std::size_t low, std::size_t high) const {
  if (!Given()) Refuse("it is missing");
  // 100.000 is a hundred thousand in half the world.
  if (HasAny(Text(), {".", "-"}))
    Refuse("expected a whole number with only digits, not '" + Printable(Text(), 40) + "'");
  return static_cast<std::size_t>(*Number(static_cast<double>(low), static_cast<double>(high)));
}

void YamlValue::Refuse(const std::string& reason) const {
  files_->Refuse(file_, absl::StrFormat("line %d%s: %s", line_ + 1,
                                        key_.empty() ? "" : ", " + Printable(key_, 60), reason));
}

}  // namespace digitlab
