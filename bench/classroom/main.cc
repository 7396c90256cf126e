// digitlab-serve: what `digitlab serve` becomes, once it has checked its flags.
#include <csignal>
#include <exception>
#include <string>
#include <vector>

#include "bench/classroom/serve.h"
#include "common/os/terminal.h"

int main(int argc, char** argv) {
  // A full disk and a closed connection should be failed writes, and not a sudden death.
  std::signal(SIGXFSZ, SIG_IGN);
  std::signal(SIGPIPE, SIG_IGN);
  const std::vector<std::string> words(argv, argv + argc);
  absl::Status status = digitlab::BadInput("start the classroom with digitlab serve");
  try {
    if (words.size() >= 5) {
      status = digitlab::classroom::Serve({.port = std::stoi(words[1]),
                                           .lan = words[2] == "lan",
                                           .data = words[3],
                                           .json = words[4] == "json",
                                           .problems = {words.begin() + 5, words.end()}});
    }
  } catch (const std::exception& error) {
    status = digitlab::EnvironmentFailure(error.what());
  }
  if (!status.ok()) digitlab::Note("digitlab: " + digitlab::Message(status));
  return digitlab::ExitStatus(status);
}
