#include "bench/judge/homework/download.h"

#include <algorithm>
#include <deque>
#include <map>

#include "bench/judge/homework/name_kinds.h"
#include "common/os/interrupt.h"
#include "common/text/person_names.h"
#include "common/text/text_format.h"

namespace digitlab {
namespace {

namespace fs = std::filesystem;

// Far more than a class hands in; it stops a search of a whole disk.
constexpr std::size_t kMaxDownloadFiles = 100'000;
constexpr std::size_t kMaxDownloadBytes = std::size_t{4} << 30U;
constexpr int kMaxArchiveDepth = 5;

constexpr const char* kTakeAPart =
    "; pick one assignment with --assignment, or judge a part of the class at a time";

// An entry, and where it lies.
struct Waypoint {
  Node* node = nullptr;
  bool alone = true;      // All the way from the top, so an archive here is the whole download.
  bool searched = false;  // Within an argument, and not only on the way to one.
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

bool HoldsFiles(const Node& node) {
  std::error_code error;
  return is_directory(node.path, error) ||
         (is_regular_file(node.path, error) && IsArchive(node.path));
}

// Goes a level at a time, so that another assignment is known before it is opened.
class DownloadWalk {
 public:
  DownloadWalk(Download& download, std::string assignment, Scratch& scratch)
      : download_(download), assignment_(std::move(assignment)), scratch_(scratch) {}

  absl::Status Run() {
    download_.picked = IsTheAssignment(download_.top);
    for (std::vector<Waypoint> level = {{&download_.top}}; !level.empty();) {
      for (Waypoint& point : level) RETURN_IF_ERROR(Visit(point));
      if (!download_.picked) LeaveOutOtherAssignments(level);
      std::vector<Waypoint> next;
      for (Waypoint point : level) {
        std::vector<Node>& children = point.node->children;
        point.alone &=
            std::ssize(children) - std::ranges::count_if(children, IsClutterName, &Node::label) ==
            1;
        for (Node& child : children) next.emplace_back(point).node = &child;
      }
      level = std::move(next);
    }
    return absl::OkStatus();
  }

 private:
  bool IsTheAssignment(const Node& node) const {
    if (assignment_.empty()) return false;
    std::vector<std::string> names = DashedParts(BareStem(node.label));
    names.insert(names.end(), {node.label, BareStem(node.label)});
    return std::ranges::count(names, NameKey(assignment_), NameKey) > 0;
  }

  void LeaveOutOtherAssignments(const std::vector<Waypoint>& level) {
    std::set<bool> kinds;  // Whether the assignment is folders, files, or both.
    for (const Waypoint& point : level) {
      for (const Node& child : point.node->children) {
        if (IsTheAssignment(child)) kinds.insert(HoldsFiles(child));
      }
    }
    if (kinds.empty()) return;
    download_.picked = true;
    for (const Waypoint& point : level) {
      const auto other = [&](const Node& child) {
        if (IsTheAssignment(child) || IsHeader(child.label) || IsClutterName(child.label) ||
            !kinds.contains(HoldsFiles(child))) {
          return false;
        }
        download_.left_out.insert(child.label);
        return true;
      };
      if (std::erase_if(point.node->children, other) > 0)
        point.node->kind.what = "only other assignments";
    }
  }

  absl::Status Visit(Waypoint& point) {
    Node& node = *point.node;
    point.searched |= node.named;
    if (!point.searched || node.kind.role == Role::kInstead) return absl::OkStatus();
    if (Interrupted()) return absl::CancelledError("interrupted");
    std::error_code error;
    const fs::file_status status =
        node.named ? fs::status(node.path, error) : fs::symlink_status(node.path, error);
    if (!node.named && node.children.empty() && IsClutterName(node.label)) {
      node.kind = {Role::kClutter, IsHiddenName(node.label) ? "hidden" : "a folder made by a tool"};
    } else if (fs::is_symlink(status)) {
      Refuse(node, std::string(kLinkReason));
    } else if (fs::is_directory(status)) {
      return ListFolder(node);
    } else if (!fs::is_regular_file(status)) {
      node.kind = {Role::kClutter, "not a plain file"};
    } else {
      node.bytes = fs::file_size(node.path, error);
      node.kind = KindOfFile(node.path);
      if (node.kind.role != Role::kProgram && IsArchive(node.path)) return OpenArchive(point);
    }
    return absl::OkStatus();
  }

  absl::Status ListFolder(Node& folder) {
    folder.type = Node::Type::kFolder;
    folder.kind = {.what = folder.archive ? std::string(kEmptyReason) : "an empty folder"};
    std::set<std::string> named;
    for (const Node& child : folder.children) named.insert(child.label);
    std::error_code error;
    for (fs::directory_iterator at(folder.path, error), end; at != end; at.increment(error)) {
      if (++files_ > kMaxDownloadFiles) {
        return BadInput("there are more than " + WithCommas(kMaxDownloadFiles) +
                        " files to search; name the folder that holds only the homework" +
                        kTakeAPart);
      }
      const std::string label = at->path().filename();
      if (!named.contains(label)) folder.children.push_back(ChildOf(folder, label));
    }
    std::ranges::stable_sort(folder.children, {}, &Node::label);
    for (const auto& [label, why] : left_out_[folder.path]) {
      Refuse(folder.children.emplace_back(ChildOf(folder, label)), why,
             why == kLinkReason ? Node::Type::kRefused : Node::Type::kSpoiled);
    }
    if (error) Refuse(folder, "cannot be read: " + error.message());
    return absl::OkStatus();
  }

  absl::Status OpenArchive(Waypoint& point) {
    Node& node = *point.node;
    node.archive = true;
    if (++point.archives > kMaxArchiveDepth) {
      Refuse(node, "an archive past the limit on archives inside archives");
      return absl::OkStatus();
    }
    Allowance whole{kMaxDownloadBytes, kMaxDownloadFiles};
    if (!point.alone && point.allowance == nullptr) point.allowance = &allowances_.emplace_back();
    Allowance& allowance = point.alone ? whole : *point.allowance;
    ASSIGN_OR_RETURN(Unpacked unpacked,
                     Unpack(node.path, allowance, download_.picked ? "" : assignment_, scratch_));
    // In a class's archive, a bad entry is only noted.
    for (const auto& [path, why] : unpacked.left_out) {
      if (!point.alone && why != kLinkReason) unpacked.fault = why;
      left_out_[path.parent_path()].emplace(path.filename(), why);
    }
    if (!unpacked.fault.empty()) {
      const bool too_much = point.alone && unpacked.fault.find("limit") != std::string::npos;
      Refuse(node, unpacked.fault + (too_much ? kTakeAPart : ""));
      std::error_code ignored;
      fs::remove_all(unpacked.folder, ignored);
      return absl::OkStatus();
    }
    allowance.bytes -= unpacked.used.bytes;
    allowance.files -= unpacked.used.files;
    bytes_ += unpacked.used.bytes;
    if (bytes_ > kMaxDownloadBytes) {
      return BadInput(std::string("the archives unpack to over 4 GB in all") + kTakeAPart);
    }
    node.path = unpacked.folder;
    return ListFolder(node);
  }

  Download& download_;
  std::string assignment_;
  Scratch& scratch_;
  std::deque<Allowance> allowances_;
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

int Node::CountPrograms() const {
  int count = kind.role == Role::kProgram && !kind.scratch ? 1 : 0;
  for (const Node& child : children) {
    if (count < 2) count += child.CountPrograms();
  }
  return count;
}

absl::StatusOr<Download> OpenDownload(const std::vector<std::string>& arguments,
                                      const std::string& assignment, Scratch& scratch) {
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
  Download download{{.label = shared.filename(), .path = shared, .origin = shared}};
  Node& top = download.top;
  for (const auto& [path, origin] : typed) {
    Node& node = NodeAt(top, path.lexically_relative(shared));
    node = {.label = node.label, .path = path, .origin = origin, .name = node.name, .named = true};
  }
  RETURN_IF_ERROR(DownloadWalk(download, assignment, scratch).Run());
  if (top.type != Node::Type::kRefused) return download;
  return BadInput(Printable(top.origin.string()) + ": " + top.kind.what);
}

}  // namespace digitlab
