#include "common/os/files.h"

#include <filesystem>

#include "common/os/memory.h"
#include "common/testing/testing.h"

namespace digitlab {
namespace {

TEST_CASE("a write that fails leaves the old file, and no draft") {
  const TempFolder folder = Unwrap(TempFolder::Make());
  const auto path = folder.Path() / "answer";
  RequireOk(WriteFile(path, "old"));
  const absl::Status status = WriteFileWith(path, [](const Sink& sink) {
    RequireOk(sink("half of the new"));
    return EnvironmentFailure("no space");
  });
  CHECK(ExitStatus(status) == 3);
  CHECK(Unwrap(ReadFile(path, 100)) == "old");
  CHECK(std::ranges::distance(std::filesystem::directory_iterator(folder.Path())) == 1);
}

TEST_CASE("a write goes through a link and keeps the permissions") {
  const TempFolder folder = Unwrap(TempFolder::Make());
  const auto real = folder.Path() / "real";
  RequireOk(WriteFile(real, "old"));
  permissions(real, std::filesystem::perms::owner_all);
  create_symlink(real, folder.Path() / "link");
  RequireOk(WriteFile(folder.Path() / "link", "new"));
  CHECK(Unwrap(ReadFile(real, 100)) == "new");
  CHECK(status(real).permissions() == std::filesystem::perms::owner_all);
}

TEST_CASE("reading refuses a directory and an endless file") {
  CHECK(ExitStatus(ReadFile("/", 100).status()) == 2);
  CHECK(Contains(Message(ReadFile("/dev/zero", 100).status()), "larger than"));
}

TEST_CASE("a program that does not ask for it keeps the standard operator new") {
  std::string block;
  CHECK(WeighHeap([&] { block.resize(100'000); }).allocations == 0);
}

}  // namespace
}  // namespace digitlab
