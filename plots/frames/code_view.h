// The code behind a run's frames: what to list, which lines to light, and what each value is
// called.
#pragma once

#include <cstddef>
#include <set>
#include <string>
#include <vector>

#include "common/model/approach.h"
#include "common/model/frame.h"

namespace digitlab {

struct CodeLine {
  int number = 0;  // In its file. 0 for the line that opens a file, whose code is the file's name.
  std::string code;
  std::string comment;
};

struct Variable {
  std::string name;
  std::string value;
};

class CodeView {
 public:
  CodeView(const Approach& approach, const std::vector<Frame>& frames);

  // The approach's file, then each header that a frame comes from. Empty if there is no source.
  const std::vector<CodeLine>& Lines() const { return lines_; }
  // The places in Lines() of the statements that the frame's TRACE lines report on.
  std::set<std::size_t> Lit(const Frame& frame) const;
  // The place of `solve` or `play`.
  std::size_t EntryPoint() const;

 private:
  struct File {
    std::string path;
    std::size_t begin = 0, end = 0;  // Of its numbered lines.
  };

  void List(const ApproachFile& file, const std::string& name);
  void Light(const File& file, const TraceSite& site, std::set<std::size_t>& lit) const;

  std::vector<File> files_;
  std::vector<CodeLine> lines_;
  std::vector<std::string> shapes_;  // Each line's code, trimmed, with its literals blanked.
};

// The arguments of the frame's TRACE lines, but for the literals.
std::vector<Variable> VariablesOf(const Frame& frame);

}  // namespace digitlab
