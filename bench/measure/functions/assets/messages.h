// What digitlab and a function's harness say to each other, over a socket. C++14.
#pragma once

#include <sys/socket.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <vector>

#include "common/model/trace_event.h"

namespace digitlab {

// Each request ends with one kDone. Its first value is the CPU seconds that it may take.
enum class MessageKind : std::uint8_t {
  kSolve,        // Bytes: an input. Done: nanoseconds, peak bytes, allocations; the answer.
  kWarmUp,       // Bytes: an input. No clock is read, so that what follows repeats exactly.
  kCount,        // The same, where Valgrind counts. The harness then ends.
  kStartTiming,  // Only kTime may follow, and each finds the process as it is now.
  kTime,  // Values: see TimeValue. Bytes: different inputs. Done: nanoseconds, the input that came
          // last, and whether the harness goes on; the answer to that input.
  kPlay,  // Values: the size of a game. The harness sends a kQuery for each kReply.
  kQuery,
  kReply,  // 0 ends the game.
  kEvent,  // Of a TRACE. See EventMessage().
  kDone,
};

enum TimeValue : std::uint8_t {
  kTimeSeconds,
  kTimeCalls,
  kTimeCore,
  kTimeWarmUp,    // Whether a call that is not counted comes first.
  kTimeOneByOne,  // Whether the function is right only on its first call.
  kTimeEnds,      // From here on, where each input ends.
};

// The first kDone says which of these the function is.
enum class FunctionKind : std::uint8_t { kNumbers, kText, kStrategy };

struct HarnessMessage {
  MessageKind kind;
  std::vector<std::int64_t> values;
  std::string bytes;
};

// Calls send or recv until all the bytes have gone through.
template <typename Move>
bool MoveAll(const void* start, std::size_t size, Move move) {
  for (std::size_t done = 0; done < size;) {
    const ssize_t moved =
        move(const_cast<char*>(static_cast<const char*>(start)) + done, size - done);
    if (moved == 0 || (moved < 0 && errno != EINTR)) return false;
    if (moved > 0) done += static_cast<std::size_t>(moved);
  }
  return true;
}

using MessageHead = std::array<std::uint64_t, 3>;

inline bool SendMessage(int socket, const HarnessMessage& message) {
  const MessageHead head = {static_cast<std::uint64_t>(message.kind), message.values.size(),
                            message.bytes.size()};
  std::string whole(reinterpret_cast<const char*>(head.data()), sizeof head);
  whole.append(reinterpret_cast<const char*>(message.values.data()), 8 * message.values.size());
  whole += message.bytes;
  return MoveAll(whole.data(), whole.size(), [socket](char* at, std::size_t size) {
    return send(socket, at, size, MSG_NOSIGNAL);
  });
}

inline bool ReceiveMessage(int socket, HarnessMessage& message) {
  const auto receive = [socket](char* at, std::size_t size) { return recv(socket, at, size, 0); };
  MessageHead head{};
  if (!MoveAll(head.data(), sizeof head, receive) || head[1] > 100'000 || head[2] > 200'000'000)
    return false;
  message.kind = static_cast<MessageKind>(head[0]);
  message.values.resize(head[1]);
  message.bytes.resize(head[2]);
  return MoveAll(message.values.data(), 8 * head[1], receive) &&
         MoveAll(message.bytes.data(), head[2], receive);
}

// A zero ends each field but the text, which may hold zeros and so comes last.
inline HarnessMessage EventMessage(const TraceEvent& event) {
  const TraceSite& site = event.site;
  std::string bytes;
  for (const std::string& field :
       {event.name, site.file, std::to_string(site.line), site.arguments})
    bytes += field + '\0';
  for (const std::string& value : site.values) bytes += value + '\0';
  return {MessageKind::kEvent, event.values, bytes + '\0' + event.text};
}

inline TraceEvent EventIn(const HarnessMessage& message) {
  constexpr std::size_t kMostArguments = 256;
  const char* at = message.bytes.c_str();
  const char* const end = at + message.bytes.size();
  const auto next_field = [&] {
    std::string field = at;
    at = std::min(at + field.size() + 1, end);
    return field;
  };
  TraceEvent event{next_field(), message.values, {}};
  event.site.file = next_field();
  event.site.line = static_cast<int>(std::strtol(next_field().c_str(), nullptr, 10));
  event.site.arguments = next_field();
  for (std::string value = next_field(); !value.empty(); value = next_field()) {
    if (event.site.values.size() < kMostArguments) event.site.values.push_back(value);
  }
  event.text.assign(at, end);
  return event;
}

inline std::string BytesOf(const std::vector<std::uint32_t>& numbers) {
  return {reinterpret_cast<const char*>(numbers.data()), 4 * numbers.size()};
}

inline std::vector<std::uint32_t> NumbersIn(const char* bytes, std::size_t size) {
  std::vector<std::uint32_t> numbers(size / 4);
  std::copy_n(bytes, 4 * numbers.size(), reinterpret_cast<char*>(numbers.data()));
  return numbers;
}

}  // namespace digitlab
