#include <unistd.h>

#include "bench/cli/commands.h"
#include "common/os/files.h"
#include "common/os/process.h"

namespace digitlab {
namespace {

struct ServeOptions {
  std::optional<std::uint64_t> port;
  bool lan = false;
  std::string data = "digitlab-classroom";
  bool json = false;
  std::vector<std::string> problems;
};

// This process becomes the server, so that a signal sent to it reaches the server.
absl::Status RunServe(const ServeOptions& options) {
  if (options.port > 65535) return BadInput("--port runs from 0 to 65535");
  if (options.data.empty()) return BadInput("--data needs the name of a folder");
  const std::string server = OwnPath().replace_filename("digitlab-serve");
  std::vector<std::string> words = {server, std::to_string(options.port.value_or(8000)),
                                    options.lan ? "lan" : "loopback", options.data,
                                    options.json ? "json" : "text"};
  for (const std::string& folder : options.problems) {
    if (folder.empty()) return BadInput("--problem needs the name of a folder");
    words.push_back(folder);
  }
  std::vector<char*> pointers;
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  execv(server.c_str(), pointers.data());
  return EnvironmentFailure(SystemError("run", server) + "; in a clone, ./run serve builds it");
}

}  // namespace

void AddServeCommand(CLI::App& app, absl::Status& status) {
  auto options = std::make_shared<ServeOptions>();
  CLI::App& command = *app.add_subcommand(
      "serve", "Run a live classroom: students hand in programs from a browser");
  command.footer(Example("digitlab serve --lan --data class-9b"));
  AddNumber(command, "--port", options->port, "The port (default: 8000); 0 takes a free one")
      ->type_name("N");
  command.add_flag("--lan", options->lan, "Let other computers on the network in");
  command
      .add_option("--data", options->data, "Where the class is kept (default: digitlab-classroom)")
      ->type_name("DIR");
  command
      .add_option("--problem", options->problems,
                  "Also serve this problem folder, under its name; give it once for each")
      ->type_name("FOLDER")
      ->allow_extra_args(false);
  command.add_flag("--json", options->json, "Print the addresses and the code as one line of JSON");
  AddUnconfined(command)->excludes("--lan");
  command.callback([options, &status] { status = RunServe(*options); });
}

}  // namespace digitlab
