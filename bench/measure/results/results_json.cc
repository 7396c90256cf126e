#include "bench/measure/results/results_json.h"

#include <charconv>
#include <nlohmann/json.hpp>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "bench/measure/results/results_fields.h"
#include "common/os/own_files.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

using nlohmann::json;

constexpr const char* kFormatName = "digitlab-results";
constexpr int kMaxDepth = 16;

template <typename Type, template <typename...> typename Template>
constexpr bool kIs = false;
template <template <typename...> typename Template, typename... Arguments>
constexpr bool kIs<Template<Arguments...>, Template> = true;

// Each item of a list of records gets a line, which keeps the file short and its diffs readable.
template <typename Value>
std::string Stored(Value& value) {
  std::vector<std::string> parts;
  const auto add_field = [&parts](const auto& key, auto& member) {
    std::string name = absl::StrCat(key);
    parts.push_back(Stored(name) + ": " + Stored(member));
  };
  if constexpr (std::is_same_v<Value, double>) {
    return absl::StrFormat("%.4g", value);
  } else if constexpr (std::is_enum_v<Value>) {
    return json(NamesOf(value).at(static_cast<std::size_t>(value))).dump();
  } else if constexpr (std::is_integral_v<Value> || std::is_same_v<Value, std::string>) {
    return json(value).dump(-1, ' ', false, json::error_handler_t::replace);
  } else if constexpr (kIs<Value, std::optional>) {
    return value ? Stored(*value) : "null";
  } else if constexpr (kIs<Value, std::vector>) {
    for (auto& item : value) parts.push_back(Stored(item));
    const bool records = !parts.empty() && parts.front().starts_with('{');
    return records ? "[\n" + absl::StrJoin(parts, ",\n") + "\n]"
                   : "[" + absl::StrJoin(parts, ", ") + "]";
  } else if constexpr (kIs<Value, std::map>) {
    for (auto& [key, member] : value) add_field(key, member);
  } else {
    Fields(value, [&](const char* key, auto& member) {
      std::decay_t<decltype(member)> blank{};
      if (!OnlyIfSet(key) || Stored(member) != Stored(blank)) add_field(key, member);
    });
  }
  return "{" + absl::StrJoin(parts, ", ") + "}";
}

struct Damage {
  std::string message;
};

void Expect(bool holds, const std::string& place, const char* what) {
  if (!holds) throw Damage{Printable(place) + " should be " + what};
}

template <typename Value>
void Load(const json& from, const std::string& place, Value& value);

template <typename Key, typename Value>
void LoadMap(const json& from, const std::string& place, std::map<Key, Value>& map) {
  Expect(from.is_object(), place, "an object");
  for (const auto& item : from.items()) {
    Key key{};
    if constexpr (std::is_integral_v<Key>) {
      Expect(absl::SimpleAtoi(item.key(), &key), "each key of " + place, "a whole number");
    } else {
      key = item.key();
    }
    Load(item.value(), place + "." + item.key(), map[key]);
  }
}

template <typename Record>
void LoadRecord(const json& from, const std::string& place, Record& record) {
  Expect(from.is_object(), place, "an object");
  Fields(record, [&](const char* key, auto& member) {
    const std::string inner = place.empty() ? key : place + "." + key;
    if (from.contains(key)) return Load(from.at(key), inner, member);
    if (!kIs<std::decay_t<decltype(member)>, std::optional> && !MayBeMissing(key))
      throw Damage{inner + " is missing"};
  });
}

template <typename Value>
void Load(const json& from, const std::string& place, Value& value) {
  if constexpr (std::is_same_v<Value, bool>) {
    Expect(from.is_boolean(), place, "true or false");
    from.get_to(value);
  } else if constexpr (std::is_same_v<Value, double>) {
    Expect(from.is_number(), place, "a number");
    from.get_to(value);
  } else if constexpr (std::is_integral_v<Value>) {
    Expect(from.is_number_unsigned() && std::in_range<Value>(from.get<std::uint64_t>()), place,
           "a whole number, neither negative nor huge");
    from.get_to(value);
  } else if constexpr (std::is_same_v<Value, std::string>) {
    Expect(from.is_string(), place, "text");
    from.get_to(value);
  } else if constexpr (std::is_enum_v<Value>) {
    const auto names = NamesOf(value);
    const auto name = std::ranges::find_if(names, [&](const char* each) { return from == each; });
    Expect(name != names.end(), place, ("one of " + absl::StrJoin(names, ", ")).c_str());
    value = static_cast<Value>(name - names.begin());
  } else if constexpr (kIs<Value, std::optional>) {
    if (!from.is_null()) Load(from, place, value.emplace());
  } else if constexpr (kIs<Value, std::vector>) {
    Expect(from.is_array(), place, "a list");
    for (const json& item : from) {
      const std::string inner = absl::StrCat(place, "[", value.size(), "]");
      Load(item, inner, value.emplace_back());
    }
  } else if constexpr (kIs<Value, std::map>) {
    LoadMap(from, place, value);
  } else {
    LoadRecord(from, place, value);
  }
}

// The library has no such limit, and would spend a hundred bytes of memory on each bracket.
bool NestsTooDeeply(std::string_view text) {
  int depth = 0;
  bool in_string = false;
  for (std::size_t at = 0; at < text.size() && depth <= kMaxDepth; ++at) {
    const char next = text[at];
    if (next == '"') in_string = !in_string;
    if (in_string && next == '\\') ++at;
    if (!in_string && (next == '[' || next == '{')) ++depth;
    if (!in_string && (next == ']' || next == '}')) --depth;
  }
  return depth > kMaxDepth;
}

absl::StatusOr<Results> LoadWholeFile(const json& file) {
  if (!file.is_object() || file.value("format", json()) != kFormatName) {
    return BadInput("is not a digitlab results file; `digitlab bench` writes one");
  }
  std::uint64_t version = 0;
  Load(file.value("version", json()), "version", version);
  Expect(version > 0, "version", "at least 1");
  if (version > kResultsVersion) {
    return BadInput(absl::StrFormat(
        "is from a newer digitlab: its format is version %d, and this one reads version %d",
        version, kResultsVersion));
  }
  Results results;
  LoadRecord(file, "", results);
  return results;
}

}  // namespace

std::string ResultsText(Results results) {
  return absl::StrFormat("{\"format\": \"%s\", \"version\": %d, \"note\": \"%s %s\",\n%s\n",
                         kFormatName, kResultsVersion, std::string(kSignature), DIGITLAB_VERSION,
                         Stored(results).substr(1));
}

absl::StatusOr<Results> ResultsFromJson(std::string_view text) {
  return ConvertJson(text, LoadWholeFile);
}

absl::StatusOr<Results> ConvertJson(std::string_view text,
                                    absl::StatusOr<Results> (*convert)(const json& file)) {
  if (NestsTooDeeply(text)) {
    return BadInput(absl::StrCat("is damaged: it nests more than ", kMaxDepth, " levels deep"));
  }
  try {
    return convert(json::parse(text));
  } catch (const json::exception& error) {
    const std::string_view what = error.what();  // It opens with the library's own code, in [].
    return BadInput("is damaged: " + Printable(what.substr(what.find(' ') + 1)));
  } catch (const Damage& damage) {
    return BadInput("is damaged: " + damage.message);
  }
}

}  // namespace digitlab
