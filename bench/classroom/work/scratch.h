// The one temporary folder of a server, which holds the students' programs while they run.
#pragma once

#include <filesystem>

#include "common/os/descriptor.h"
#include "common/os/files.h"

namespace digitlab::classroom {

struct ServerScratch {
  TempFolder folder;
  Descriptor lock;  // Tells other servers that this one is alive.
};

// Clears what killed servers left, and makes the new folder the TMPDIR of this process and its
// children. Call it before any thread starts.
absl::StatusOr<ServerScratch> MakeServerScratch();

// On a disk that is nearly full, a compiler or a program may fail through no fault of its own.
absl::Status CheckScratchRoom();

}  // namespace digitlab::classroom
