#include "bench/judge/homework/download.h"

#include <algorithm>
#include <map>

#include "absl/strings/str_split.h"
#include "bench/judge/homework/unpacker.h"
#include "common/model/sort_by.h"
#include "common/os/interrupt.h"
#include "common/os/process.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

namespace fs = std::filesystem;

// Far more than a class hands in; it stops a search of a whole disk.
constexpr std::size_t kMaxDownloadFiles = 100'000;
constexpr std::size_t kMaxDownloadBytes = std::size_t{4} << 30U;
constexpr int kMaxArchiveDepth = 5;

struct Allowance {
  std::size_t bytes = kMaxStudentBytes;
  std::size_t files = kMaxStudentFiles;
};

// Where an entry lies.
struct Surroundings {
  bool alone = false;  // All the way from the top, so an archive here is the whole download.
  int archives = 0;
  Allowance* allowance = nullptr;  // Of the student's archive that it is in.
};

fs::path Absolute(const fs::path& path) {
  const fs::path full = fs::absolute(path).lexically_normal();
  return full.has_filename() || full == full.root_path() ? full : full.parent_path();
}

fs::path SharedFolder(const fs::path& left, const fs::path& right) {
  fs::path shared;
  for (auto a = left.begin(), b = right.begin(); a != left.end() && b != right.end() && *a == *b;
       ++a, ++b) {
    shared /= *a;
  }
  return shared;
}

Node ChildOf(const Node& folder, const std::string& label) {
  return {.label = label,
          .path = folder.path / label,
          .origin = folder.origin / label,
          .name = folder.name / label,
          .unpacked = folder.unpacked || folder.archive};
}

void Refuse(Node& node, const std::string& why, Node::Type type = Node::Type::kRefused) {
  node.type = type;
  node.kind = {Role::kInstead, why};
  node.children.clear();
}

bool IsClutterName(const std::string& label) { return IsHiddenName(label) || IsToolFolder(label); }

class DownloadWalk {
 public:
  explicit DownloadWalk(Scratch& scratch) : scratch_(scratch) {}

  absl::Status Visit(Node& node, const Surroundings& where) {
    if (Interrupted()) return absl::CancelledError("interrupted");
    if (++files_ > kMaxDownloadFiles) {
      return BadInput("there are more than " + WithCommas(kMaxDownloadFiles) +
                      " files to search; name the folder that holds only the homework");
    }
    std::error_code error;
    const fs::file_status status =
        node.named ? fs::status(node.path, error) : fs::symlink_status(node.path, error);
    if (!node.named && IsClutterName(node.label)) {
      node.kind = {Role::kClutter, IsHiddenName(node.label) ? "hidden" : "a folder made by a tool"};
    } else if (fs::is_symlink(status)) {
      Refuse(node, std::string(kLinkReason));
    } else if (fs::is_directory(status)) {
      return VisitFolder(node, where);
    } else if (!fs::is_regular_file(status)) {
      node.kind = {Role::kClutter, "not a plain file"};
    } else {
      node.bytes = fs::file_size(node.path, error);
      node.kind = KindOfFile(node.path);
      if (node.kind.role != Role::kProgram && IsArchive(node.path)) {
        return VisitArchive(node, where);
      }
    }
    return absl::OkStatus();
  }

 private:
  absl::Status VisitFolder(Node& folder, Surroundings where) {
    folder.type = Node::Type::kFolder;
    std::vector<std::string> labels;
    std::error_code error;
    for (fs::directory_iterator at(folder.path, error), end; at != end; at.increment(error)) {
      labels.push_back(at->path().filename());
    }
    Sort(labels);
    where.alone &= std::ssize(labels) - std::ranges::count_if(labels, IsClutterName) == 1;
    for (const std::string& label : labels) {
      RETURN_IF_ERROR(Visit(folder.children.emplace_back(ChildOf(folder, label)), where));
    }
    for (const auto& [label, why] : left_out_[folder.path]) {
      Refuse(folder.children.emplace_back(ChildOf(folder, label)), why,
             why == kLinkReason ? Node::Type::kRefused : Node::Type::kSpoiled);
    }
    if (error) Refuse(folder, "cannot be read: " + error.message());
    return absl::OkStatus();
  }

  absl::Status VisitArchive(Node& node, Surroundings where) {
    node.archive = true;
    Allowance own = where.alone ? Allowance{kMaxDownloadBytes, kMaxDownloadFiles} : Allowance();
    Allowance& allowance = where.allowance == nullptr ? own : *where.allowance;
    if (!where.alone) where.allowance = &allowance;
    ASSIGN_OR_RETURN(const fs::path folder, scratch_.NewFolder());
    std::string fault = "an archive past the limit on archives inside archives";
    if (++where.archives <= kMaxArchiveDepth) {
      ASSIGN_OR_RETURN(fault, Unpack(node.path, folder, where.alone, allowance));
    }
    std::error_code ignored;
    if (!fault.empty()) {
      Refuse(node, fault);
      fs::remove_all(folder, ignored);
      return absl::OkStatus();
    }
    node.path = folder;
    return VisitFolder(node, where);
  }

  // Returns why the archive is refused, or nothing. In a class's archive, a bad entry is only
  // noted.
  absl::StatusOr<std::string> Unpack(const fs::path& archive, const fs::path& folder, bool of_class,
                                     Allowance& allowance) {
    RETURN_IF_ERROR(InstallUnpacker());
    ASSIGN_OR_RETURN(
        const ProcessResult result,
        RunProcess({.arguments = {unpacker_, archive, folder, std::to_string(allowance.bytes),
                                  std::to_string(allowance.files)},
                    .timeout_seconds = 3600}));
    if (Interrupted()) return absl::CancelledError("interrupted");
    if (result.exit_status == kArchiveRefused) return result.errors;
    if (result.exit_status > 128) return "a damaged archive, or one that takes too long to unpack";
    const std::vector<std::string> fields = absl::StrSplit(result.output, '\0', absl::SkipEmpty());
    if (result.exit_status != 0 || fields.size() < 2) {
      return EnvironmentFailure("cannot unpack into " + Printable(folder.string()) + ": " +
                                Printable(result.errors));
    }
    for (std::size_t at = 0; at + 2 < fields.size(); at += 2) {
      if (!of_class && fields[at + 1] != kLinkReason) return fields[at + 1];
      const fs::path path = folder.string() + fields[at].substr(1);
      left_out_[path == folder ? folder : path.parent_path()].emplace(path.filename(),
                                                                      fields[at + 1]);
    }
    const std::size_t bytes = std::stoull(fields[fields.size() - 2]);
    allowance.bytes -= bytes;
    allowance.files -= std::stoull(fields.back());
    bytes_ += bytes;
    if (bytes_ <= kMaxDownloadBytes) return "";
    return BadInput("the archives unpack to over 4 GB in all; judge a part of the class at a time");
  }

  absl::Status InstallUnpacker() {
    if (!unpacker_.empty()) return absl::OkStatus();
    ASSIGN_OR_RETURN(const fs::path folder, scratch_.NewFolder());
    unpacker_ = folder / "unpacker";
    RETURN_IF_ERROR(WriteFile(unpacker_, UnpackerBytes()));
    fs::permissions(unpacker_, fs::perms::owner_all);
    return absl::OkStatus();
  }

  Scratch& scratch_;
  fs::path unpacker_;
  std::size_t files_ = 0;
  std::size_t bytes_ = 0;
  std::map<fs::path, std::map<std::string, std::string>> left_out_;  // By folder: label, reason.
};

// The entry at this path below `top`, made if it is not there yet.
Node& NodeAt(Node& top, const fs::path& relative) {
  Node* node = &top;
  for (const fs::path& part : relative) {
    if (part == ".") continue;
    node->type = Node::Type::kFolder;
    std::vector<Node>& children = node->children;
    auto found = std::ranges::lower_bound(children, part.string(), {}, &Node::label);
    if (found == children.end() || found->label != part) {
      found = children.insert(found, ChildOf(*node, part));
    }
    node = &*found;
  }
  return *node;
}

}  // namespace

absl::StatusOr<fs::path> Scratch::NewFolder() {
  if (!top_) {
    ASSIGN_OR_RETURN(top_, TempFolder::Make());
  }
  fs::path folder = Absolute(top_->Path()) / std::to_string(++folders_);
  std::error_code error;
  if (fs::create_directory(folder, error)) return folder;
  return EnvironmentFailure("cannot make " + Printable(folder.string()) + ": " + error.message());
}

absl::StatusOr<Node> OpenDownload(const std::vector<std::string>& arguments, Scratch& scratch) {
  std::map<fs::path, fs::path> typed;  // A folder comes before what it holds.
  fs::path shared;
  for (const std::string& argument : arguments) {
    std::error_code error;
    const fs::file_status status = fs::status(argument, error);
    if (error) return BadInput("cannot read " + Printable(argument) + ": " + error.message());
    const fs::path path = Absolute(argument);
    const bool holds_all =
        fs::is_directory(status) || (arguments.size() == 1 && fs::is_regular_file(status) &&
                                     IsArchive(path) && KindOfFile(path).role != Role::kProgram);
    const fs::path folder = holds_all ? path : path.parent_path();
    shared = shared.empty() ? folder : SharedFolder(shared, folder);
    typed.emplace(path, argument);
  }
  Node top{.label = shared.filename(), .path = shared, .origin = shared};
  DownloadWalk walk(scratch);
  for (const auto& [path, origin] : typed) {
    Node& node = NodeAt(top, path.lexically_relative(shared));
    node = {.label = node.label, .path = path, .origin = origin, .name = node.name, .named = true};
    RETURN_IF_ERROR(walk.Visit(node, {.alone = typed.size() == 1}));
  }
  if (top.type != Node::Type::kRefused) return top;
  return BadInput(Printable(top.origin.string()) + ": " + top.kind.what);
}

}  // namespace digitlab
