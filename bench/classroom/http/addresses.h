// The names by which this server may be called.
#pragma once

#include <string>
#include <vector>

#include "bench/classroom/http/message.h"

namespace digitlab::classroom {

// Where a student finds this computer. Never empty.
std::vector<std::string> OwnAddresses(bool lan);

// Refuses what another site's page makes a browser send, whether from that site's own origin, or
// after pointing its name at this computer.
absl::Status CheckHostAndOrigin(const Request& request, bool lan);

}  // namespace digitlab::classroom
