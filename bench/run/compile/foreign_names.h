// What Windows, Turbo C, Visual Studio and Python 2 offer, and what to write in its place.
#pragma once

#include <string>

namespace digitlab {

// Each is a whole clause, or empty if there is nothing to say about the name.
std::string ForeignHeaderAdvice(const std::string& header);
std::string ForeignNameAdvice(const std::string& name, bool called);
std::string ForeignPythonAdvice(const std::string& name);

// Other compilers' headers often include each other where ours do not.
std::string HeaderThatDeclares(const std::string& name);

}  // namespace digitlab
