#include "approaches/variants.h"

#include <filesystem>

#include "approaches/descriptions.h"
#include "approaches/problems.h"
#include "common/os/embedded.h"

namespace digitlab {
namespace {

std::string VariantNames() {
  std::string names;
  for (const Problem& variant : AllVariants()) names += (names.empty() ? "" : ", ") + variant.name;
  return names;
}

}  // namespace

const std::vector<Problem>& AllVariants() {
  static const std::vector<Problem> variants = DescribeAllVariants();
  return variants;
}

absl::StatusOr<const Problem*> FindProblemOrVariant(const std::string& name) {
  for (const Problem& variant : AllVariants()) {
    if (variant.name == name) return &variant;
  }
  return FindProblem(name, "; the lessons' variants are " + VariantNames());
}

absl::StatusOr<std::string> KeyFileOf(const Problem& variant) {
  if (!IsVariant(variant)) return BadInput("only a variant has a key: " + VariantNames());
  std::string file = std::filesystem::path(variant.folder).parent_path() / "keys/key.cc";
  if (EmbeddedFile(file).ok()) return file;
  return BadInput("this copy of digitlab has no key to " + variant.name);
}

}  // namespace digitlab
