// A problem's whole statement, as a pack, the classroom and the site show it.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "common/problem.h"
#include "common/wording.h"

namespace digitlab {

// The text of a file in the problem's own assets folder, or in a variant's folder, if there is one.
std::optional<std::string> ProblemAsset(const Problem& problem, const std::string& name);

// Such as statement.md or statement.ro.md.
std::string StatementFile(const Wording& wording);

// The languages, besides English, that the problem has such a file for.
std::vector<Wording> TranslationsOf(const Problem& problem);

// In Markdown, with every sample, and the subtasks for tests up to `size`.
std::string Statement(const Problem& problem, std::optional<std::size_t> size = std::nullopt,
                      const Wording& wording = English());

}  // namespace digitlab
