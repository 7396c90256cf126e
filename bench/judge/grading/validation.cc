#include "bench/judge/grading/validation.h"

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "common/os/descriptor.h"

namespace digitlab {

absl::StatusOr<Validation> RunValidator(const ToolProgram& validator, const Test& test,
                                        const Streams& streams) {
  ASSIGN_OR_RETURN(const Home home, validator.FreshHome());
  std::vector<std::string> arguments;
  for (const auto& [name, text] :
       {std::pair("judged.in", &test.input), {"judged.ans", &test.answer}}) {
    RETURN_IF_ERROR(WriteFile(home.ProgramFolder() / name, *text));
    arguments.push_back(std::string(Home::kProgramFromBox) + name);
  }
  // The box itself, as the validator could put a link in the place of any folder inside it.
  arguments.emplace_back("./");
  arguments.insert(arguments.end(), test.validator_arguments.begin(),
                   test.validator_arguments.end());
  Validation validation;
  ASSIGN_OR_RETURN(validation.run, validator.Run(home, arguments, streams));
  for (const char* file : {"teammessage.txt", "judgemessage.txt"}) {
    std::string said = ReadLeftFile(home.Box() / file, 4096).value_or("");
    absl::RemoveExtraAsciiWhitespace(&said);
    std::ranges::replace_if(said, absl::ascii_isspace, ' ');
    if (validation.message.empty()) validation.message = Printable(said, 300);
  }
  return validation;
}

absl::StatusOr<std::string> RulingOf(const ToolProgram& validator, const Validation& validation,
                                     const Test& test, const std::string& seen) {
  if (validation.Said(kValidatorAccepts)) return "";
  if (validation.Said(kValidatorRejects))
    return validation.message.empty() ? "the validator rejects it" : validation.message;
  const absl::Status fault =
      validator.Fault(validation.run, absl::StrCat("on ", Whence(test), ", given '", seen, "'"));
  return BadInput(
      Message(fault) +
      "\nA validator must end with status 42 to accept, or 43 to reject, whatever it is given.");
}

absl::StatusOr<AnswerCheck> CheckOutput(const Task& task, const Test& test,
                                        std::string_view output) {
  if (task.validators.empty()) return CheckAnswerText(output, test.answer, test.matching);
  AnswerCheck check;
  ASSIGN_OR_RETURN(const Descriptor file, MakeScratchFile());
  RETURN_IF_ERROR(WriteAll(file.Get(), output, "a temporary file"));
  for (const auto& validator : task.validators) {
    lseek(file.Get(), 0, SEEK_SET);
    ASSIGN_OR_RETURN(const Validation validation,
                     RunValidator(*validator, test, {.input = file.Get()}));
    ASSIGN_OR_RETURN(check.mistake, RulingOf(*validator, validation, test, Excerpt(output, 0)));
    if (!check.mistake.empty()) break;
  }
  return check;
}

}  // namespace digitlab
