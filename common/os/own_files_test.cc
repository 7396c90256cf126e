#include "common/os/own_files.h"

#include "common/os/files.h"
#include "common/testing/testing.h"

namespace digitlab {

TEST_CASE("a signed file is replaced, and nothing else is") {
  const TempFolder folder = Unwrap(TempFolder::Make());
  const std::string ours = "# " + std::string(kSignature) + "\n";
  RequireOk(WriteOwnFile(folder.Path() / "ours", ours + "old"));
  RequireOk(WriteOwnFile(folder.Path() / "ours", ours + "new"));
  CHECK(Unwrap(ReadFile(folder.Path() / "ours", 100)) == ours + "new");

  RequireOk(WriteFile(folder.Path() / "theirs", "homework"));
  std::filesystem::create_directory(folder.Path() / "folder");
  std::filesystem::create_symlink("theirs", folder.Path() / "link");
  std::filesystem::create_symlink("nowhere", folder.Path() / "dangling");
  for (const char* name : {"theirs", "folder", "link", "dangling"}) {
    CHECK(ExitStatus(WriteOwnFile(folder.Path() / name, ours)) == 2);
  }
  CHECK(Unwrap(ReadFile(folder.Path() / "theirs", 100)) == "homework");
  CHECK_FALSE(WriteOwnFile(folder.Path() / "new", "unsigned").ok());
}

}  // namespace digitlab
