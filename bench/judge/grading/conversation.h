// The judge's side of an interactive problem's protocol, as text in and text out.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "common/model/game.h"

namespace digitlab {

class Conversation {
 public:
  Conversation(Referee& referee, std::size_t query_limit)
      : referee_(referee), query_limit_(query_limit) {}

  // The line that opens the game.
  std::string Opening() const;

  // Takes the program's output in any pieces, and returns the replies. Blank lines, and spaces at
  // the end of a line, are ignored. Once there is a mistake, it hears nothing more.
  std::string Hear(std::string_view text);

  // The program has ended, so a line without its end is a query too.
  void HearTheEnd() { Hear("\n"); }

  bool Won() const { return !turns_.empty() && turns_.back().reply == 0; }
  const std::vector<Turn>& Turns() const { return turns_; }
  const std::string& UnfinishedLine() const { return line_; }

  // How the program broke the protocol; empty if it has not.
  const std::string& Mistake() const { return mistake_; }

 private:
  std::string Answer(const std::string& query);

  Referee& referee_;
  std::size_t query_limit_;
  std::vector<Turn> turns_;
  std::string line_;
  std::string mistake_;
};

}  // namespace digitlab
