#pragma once

// Standard C++ cannot ask for memory ahead of time. It is only a hint, so this file does without.
inline void portable_prefetch(const void* /*address*/) {}
