// The installed software: all that a confined program may read, beside its own home.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace digitlab {

// Where compilers are installed apart from the system's, as in a conda environment. Or empty.
std::filesystem::path ToolsPrefix();

// A program's PATH.
std::vector<std::string> ToolFolders();

// A compiler or an interpreter, from those folders: the sandbox shows no others.
std::optional<std::string> FindSystemTool(const std::string& name);

// The system's part of it. Some may be links, or absent.
std::vector<std::filesystem::path> SystemPaths();

// What lies among the software but is kept from a program, by its real path: an installed digitlab,
// which holds every answer, and the folders in which containers keep their work.
std::vector<std::filesystem::path> HiddenPaths();

}  // namespace digitlab
