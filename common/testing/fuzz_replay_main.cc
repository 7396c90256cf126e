// Stands in for libFuzzer, so that any compiler can run a fuzz target as a test: it replays each
// file in a folder of seeds, and then a fixed series of small changes to it.
#include <cstdint>
#include <filesystem>
#include <iostream>
#include <string>
#include <vector>

#include "common/model/random.h"
#include "common/os/files.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

namespace {

constexpr int kMutantsPerSeed = 300;

void Replay(const std::string& text) {
  // A block of the exact size lets ASan see a read past the end.
  const std::vector<std::uint8_t> bytes(text.begin(), text.end());
  LLVMFuzzerTestOneInput(bytes.data(), bytes.size());
}

std::string Mutant(std::string text, digitlab::Random& random) {
  const auto somewhere = [&] { return random.Next() % (text.size() + 1); };
  for (auto changes = random.Between(1, 3); changes > 0; --changes) {
    const std::size_t from = somewhere();
    const std::string copied = text.substr(from, random.Between(0, 4));
    const std::string piece =
        random.Between(0, 3) == 0 ? std::string(1, static_cast<char>(random.Next())) : copied;
    const std::size_t to = somewhere();
    text.replace(to, random.Between(0, 2), piece);
  }
  return text;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  int seeds = 0;
  for (const auto& entry : std::filesystem::directory_iterator(argv[1])) {
    std::cout << entry.path().filename() << std::endl;
    const std::string seed = digitlab::ReadFile(entry.path(), 1'000'000).value();
    Replay(seed);
    digitlab::Random random(seed.size());
    for (int count = 0; count < kMutantsPerSeed; ++count) Replay(Mutant(seed, random));
    ++seeds;
  }
  return seeds > 0 ? 0 : 1;
}
