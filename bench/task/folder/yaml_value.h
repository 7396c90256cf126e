// A part of a YAML file, read strictly: what is not as it should be is refused, with its line.
#pragma once

#include <yaml-cpp/yaml.h>

#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "bench/task/folder/folder_files.h"

namespace digitlab {

class YamlValue {
 public:
  // A file that is missing or empty has no keys.
  static YamlValue Read(FolderFiles& files, const std::string& file);

  bool Given() const { return !node_.IsNull(); }
  bool HasKeys() const { return node_.IsMap(); }

  // Each key with its value.
  std::vector<std::pair<std::string, YamlValue>> Pairs() const;
  YamlValue operator[](const std::string& key) const;
  // Refuses any other key. The list has spaces between them.
  void AllowOnly(const std::string& keys) const;

  // A single value counts as a list of one.
  std::vector<YamlValue> Items() const;
  std::string Text(const std::string& otherwise = "") const;
  // Of a list, or of one text with spaces between them.
  std::vector<std::string> Words() const;
  std::optional<double> Number(double low, double high) const;
  std::size_t WholeNumber(std::size_t low, std::size_t high) const;

  [[noreturn]] void Refuse(const std::string& reason) const;

 private:
  YamlValue(const FolderFiles& files, std::string file, const YAML::Node& node, std::string key,
            int line)
      : files_(&files), file_(std::move(file)), node_(node), key_(std::move(key)), line_(line) {}

  const FolderFiles* files_;
  std::string file_;
  const YAML::Node node_;  // To assign to one would change the document.
  std::string key_;
  int line_;  // From 0.
};

}  // namespace digitlab
