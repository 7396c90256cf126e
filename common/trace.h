// TRACE("event", values...) tells `explain` what an approach has just done. A stepper lights
// the statement before it (the one after, if it opens a block), and shows the values by name.
//
// It stands alone on one line, so that listings and exports can drop it, and it compiles to nothing
// except in the second, traced copy of each approach. A local header that uses it keeps its code in
// an unnamed namespace, or the linker would mix the two copies up.
#pragma once

#ifdef DIGITLAB_TRACING
#include "common/model/trace_event.h"
#define TRACE(...) ::digitlab::TraceAt(__FILE__, __LINE__, #__VA_ARGS__, __VA_ARGS__)
#else
#define TRACE(...)
#endif
