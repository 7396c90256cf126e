// What gcc and its linker printed, message by message.
#pragma once

#include <string>
#include <vector>

#include "bench/run/source/source_scan.h"

namespace digitlab {

struct CompilerMessage {
  bool is_error = false;
  std::string text;      // What follows "error: " or "warning: ".
  std::string function;  // The name of the one that it is in, if any.
  std::string block;     // All its lines, with those that lead up to it and its notes.
  SourceLine line;       // The line of the sources that it is about, or that led to it.
  SourceLine note_line;  // The first that a note names.
};

std::vector<CompilerMessage> ReadCompilerLog(const std::string& log, const Sources& sources);

// Warnings would push the error out of the few lines that a student is shown.
std::string WithoutWarnings(const std::string& log);

// The name in the first quotes: "cut" for "In function 'long int cut(int)'".
std::string QuotedName(const std::string& text);

}  // namespace digitlab
