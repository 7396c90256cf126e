#include "common/os/own_files.h"

#include <sys/xattr.h>

#include <fstream>

#include "common/testing/testing.h"

namespace digitlab {
namespace {

using Texts = std::map<std::string, std::string>;

Texts TextsIn(const std::filesystem::path& folder) {
  Texts texts;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (entry.is_directory()) continue;
    texts[entry.path().lexically_relative(folder)] = Unwrap(ReadFile(entry, 1U << 20U));
  }
  return texts;
}

TempFolder FolderWithAttributes() {
  TempFolder folder = Unwrap(TempFolder::Make());
  if (setxattr(folder.Path().c_str(), "user.probe", "1", 1, 0) != 0) {
    SkipTest("the temporary folder's disk has no extended attributes");
  }
  return folder;
}

TEST_CASE("a file is replaced without a copy only if it is ours and unchanged") {
  const TempFolder folder = FolderWithAttributes();
  const auto path = folder.Path() / "a.csv";
  RequireOk(WriteFile(path, "theirs"));
  RequireOk(SaveFile(path, "first"));
  std::string second(200'000, '2');
  RequireOk(SaveFile(path, second));
  std::fstream(path).seekp(100'000).put(second[100'000] = '!');
  RequireOk(SaveFile(path, "third"));
  RequireOk(SaveFile(path, "fourth", "is precious"));
  CHECK((TextsIn(folder.Path()) == Texts{{"a.csv", "fourth"},
                                         {"a.kept-1.csv", "theirs"},
                                         {"a.kept-2.csv", second},
                                         {"a.kept-3.csv", "third"}}));
}

TEST_CASE("an empty file, or one with the same text, needs no copy") {
  const TempFolder folder = Unwrap(TempFolder::Make());
  for (const char* old : {"", "new"}) {
    RequireOk(WriteFile(folder.Path() / "a", old));
    RequireOk(SaveFile(folder.Path() / "a", "new"));
    CHECK(TextsIn(folder.Path()) == Texts{{"a", "new"}});
  }
}

TEST_CASE("a folder's old files are kept together, and never over earlier ones") {
  const TempFolder folder = FolderWithAttributes();
  RequireOk(WriteFile(folder.Path() / "same", "1"));
  RequireOk(WriteFile(folder.Path() / "sub/b", "theirs"));
  RequireOk(SaveFiles({{"a", "1"}, {"same", "1"}, {"sub/b", "1"}}, folder.Path()));
  std::ofstream(folder.Path() / "sub/b", std::ios::app) << " edited";
  RequireOk(SaveFiles({{"a", "2"}, {"same", "2"}, {"sub/b", "2"}}, folder.Path()));
  CHECK(TextsIn(folder.Path()) == Texts{{"a", "2"},
                                        {"same", "2"},
                                        {"sub/b", "2"},
                                        {"digitlab-kept-1/sub/b", "theirs"},
                                        {"digitlab-kept-2/sub/b", "1 edited"}});
}

TEST_CASE("links stay links, and what they lead to is kept") {
  const TempFolder folder = Unwrap(TempFolder::Make());
  RequireOk(WriteFile(folder.Path() / "real", "theirs"));
  std::filesystem::create_symlink("real", folder.Path() / "link");
  std::filesystem::create_symlink("later", folder.Path() / "dangling");
  std::filesystem::create_symlink("loop", folder.Path() / "loop");
  CHECK(ExitStatus(SaveFile(folder.Path() / "loop", "new")) == 3);
  remove(folder.Path() / "loop");
  for (const char* name : {"link", "dangling"}) RequireOk(SaveFile(folder.Path() / name, name));
  CHECK(TextsIn(folder.Path()) == Texts{{"link", "link"},
                                        {"real", "link"},
                                        {"link.kept-1", "theirs"},
                                        {"dangling", "dangling"},
                                        {"later", "dangling"}});
}

TEST_CASE("a read-only file or a folder stops the whole write") {
  const TempFolder folder = Unwrap(TempFolder::Make());
  RequireOk(SaveFile(folder.Path() / "locked", "old"));
  permissions(folder.Path() / "locked", std::filesystem::perms::owner_read);
  create_directory(folder.Path() / "folder");
  for (const char* name : {"locked", "folder"}) {
    CHECK(ExitStatus(SaveFile(folder.Path() / name, "new")) == 2);
    CHECK(ExitStatus(SaveFiles({{"a", "new"}, {name, "new"}}, folder.Path())) == 2);
  }
  CHECK(TextsIn(folder.Path()) == Texts{{"locked", "old"}});
}

}  // namespace
}  // namespace digitlab
