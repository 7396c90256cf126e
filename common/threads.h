// How an approach uses every core: it cuts its work into tasks, and shares them out. C++14.
#pragma once

#include <cstddef>
#include <functional>

namespace digitlab {

// Calls work(0), work(1) and so on below `tasks`, on a thread for each core. Whichever thread is
// free takes the next task. If one throws, no more are started, and this throws the same.
void ShareOut(std::size_t tasks, const std::function<void(std::size_t task)>& work);

// Runs `step` alone, once every earlier task has had its turn. A task has one turn.
using InTurn = std::function<void(const std::function<void()>& step)>;

// ShareOut, for tasks that have one thing to do in order.
void ShareOutWithTurns(std::size_t tasks,
                       const std::function<void(std::size_t task, const InTurn& in_turn)>& work);

}  // namespace digitlab
