#include "plots/frames/key_stepper.h"

#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <initializer_list>

#include "absl/cleanup/cleanup.h"
#include "absl/strings/ascii.h"
#include "common/os/terminal.h"
#include "plots/frames/frame_text.h"

namespace digitlab {
namespace {

TextStyle StdoutStyle(const Explanation& explanation) {
  winsize size{};
  const bool known = ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
  const std::size_t sides = explanation.sides.size();
  const std::size_t width = known ? size.ws_col - 1 : 40 + 40 * sides;
  return {std::min(width, 100 * sides), UseColour()};
}

// One character, or the whole sequence that an arrow sends. Empty at the end of the input.
std::string ReadKey() {
  std::string key;
  char byte = 0;
  pollfd more{STDIN_FILENO, POLLIN, 0};
  while (read(STDIN_FILENO, &byte, 1) == 1) {
    key += byte;
    const bool whole =
        key[0] != '\033' || (key.size() > 2 && (absl::ascii_isalpha(byte) || byte == '~'));
    if (whole || poll(&more, 1, 50) <= 0) break;
  }
  if (key.starts_with("\033O")) key[1] = '[';
  return key;
}

absl::Status StepByKey(const Explanation& explanation, const termios& usual) {
  termios raw = usual;
  // Ctrl-C arrives as a key, so that the terminal is always put back.
  raw.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO | ISIG);
  raw.c_cc[VMIN] = 1;
  raw.c_cc[VTIME] = 0;
  tcsetattr(STDIN_FILENO, TCSANOW, &raw);
  const absl::Cleanup restore = [&usual] { tcsetattr(STDIN_FILENO, TCSANOW, &usual); };

  const std::size_t last = explanation.Steps() - 1;
  for (std::size_t step = 0; step <= last;) {
    const TextStyle style = StdoutStyle(explanation);
    RETURN_IF_ERROR(Print("\033[H\033[2J" + HeadingText(explanation, style) + "\n" +
                          StepText(explanation, step, style) +
                          "\n→ or Enter: next   ←: back   Home, End: jump   q: quit\n"));
    const std::string key = ReadKey();
    const auto is = [&key](std::initializer_list<const char*> keys) {
      return std::find(keys.begin(), keys.end(), key) != keys.end();
    };
    if (is({"", "q", "Q", "\033", "\003", "\004"})) break;
    if (is({"\n", " ", "n"})) ++step;
    if (is({"\033[C", "\033[6~"}) && step < last) ++step;
    if (is({"\033[D", "\033[5~", "b", "\177"}) && step > 0) --step;
    if (is({"\033[H", "\033[1~"})) step = 0;
    if (is({"\033[F", "\033[4~"})) step = last;
  }
  return absl::OkStatus();
}

}  // namespace

absl::Status ShowInTerminal(const Explanation& explanation, bool all_at_once) {
  termios usual{};
  if (!all_at_once && isatty(STDOUT_FILENO) != 0 && tcgetattr(STDIN_FILENO, &usual) == 0) {
    RETURN_IF_ERROR(StepByKey(explanation, usual));
  } else {
    const TextStyle style = StdoutStyle(explanation);
    RETURN_IF_ERROR(Print(HeadingText(explanation, style)));
    for (std::size_t step = 0; step < explanation.Steps(); ++step) {
      RETURN_IF_ERROR(Print("\n" + StepText(explanation, step, style)));
    }
  }
  return Print("\n" + TotalsText(explanation, StdoutStyle(explanation)));
}

}  // namespace digitlab
