// Whatever a text-to-text approach accepts, the reader accepts too, and the answers are the same.
#include <cstdint>
#include <cstdlib>
#include <string>

#include "approaches/problems.h"
#include "common/io/number_reader.h"
#include "common/io/number_writer.h"
#include "common/io/text_solver.h"

namespace digitlab {
namespace {

void CheckAgainstPlainPath(const BatchRules& rules, TextFunction solve, const std::string& text) {
  const auto answer = SolveText(solve, PaddedText(text).View());
  const auto input = ReadNumbersText(text, rules.relaxed);
  if (!answer) {
    if (input.ok() && InputText(input->numbers) == text) std::abort();  // Clean, yet declined.
    return;
  }
  if (!input.ok() || !input->note.empty()) std::abort();
  if (answer->text != AnswerText(rules.reference(input->numbers))) std::abort();
}

}  // namespace
}  // namespace digitlab

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string text(data, data + size);
  for (const digitlab::Problem& problem : digitlab::AllProblems()) {
    for (const digitlab::Approach& approach : problem.approaches) {
      const digitlab::TextFunction solve = approach.code.plain.solve_text;
      if (solve != nullptr) digitlab::CheckAgainstPlainPath(*problem.batch, solve, text);
    }
  }
  return 0;
}
