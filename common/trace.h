// TRACE("event", values...) tells `explain` what an approach has just done.
//
// It stands alone on one line, so that listings and exports can drop it, and it compiles to nothing
// except in the second, traced copy of each approach. A local header that uses it keeps its code in
// an unnamed namespace, or the linker would mix the two copies up.
#pragma once

#ifdef DIGITLAB_TRACING
#include "common/model/trace_event.h"
#define TRACE(...) ::digitlab::Trace(__VA_ARGS__)
#else
#define TRACE(...)
#endif
