#pragma once

#include "bench/classroom/routes/classroom.h"

namespace digitlab::classroom {

// Finds out who is asking, and calls the route if they may use it.
Reply Answer(Classroom& room, const Request& request);

}  // namespace digitlab::classroom
