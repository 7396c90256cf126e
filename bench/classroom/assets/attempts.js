// The few words that a list has for an attempt. The address's # part says which is open.

/** @typedef {import("./api.js").Attempt} Attempt */

/** @param {Attempt} attempt */
export function stateOf({ state, queue_place: place, verdict, score }) {
  if (state === "done") return `${verdict} ${score}`;
  if (state === "set_aside") return "waiting for the teacher";
  if (!place) return "being judged…";
  return place === 1 ? "next in the queue" : `number ${place} in the queue`;
}

/** @param {Attempt} attempt */
export function toneOf({ verdict }) {
  if (!verdict) return "";
  return verdict === "AC" ? "good" : "bad";
}

/**
 * @param {Attempt} attempt
 * @returns {string} Empty for today.
 */
export function dayOf(attempt) {
  const [then, now] = [new Date(attempt.submitted_at), new Date()];
  if (then.toDateString() === now.toDateString()) return "";
  const year = then.getFullYear() === now.getFullYear() ? undefined : "numeric";
  return then.toLocaleDateString([], { day: "numeric", month: "short", year });
}

/**
 * With its date, unless that is today's.
 * @param {Attempt} attempt
 */
export function clockTime(attempt) {
  const time = new Date(attempt.submitted_at)
    .toLocaleTimeString([], { hour: "2-digit", minute: "2-digit" });
  return [dayOf(attempt), time].filter(Boolean).join(", ");
}

export function chosenId() {
  return Number((/^#attempt-(\d+)$/.exec(location.hash) || [])[1]) || 0;
}

/** @param {import("./api.js").Terms} terms */
export function limitsOf({ seconds, memory_mb: memory, stack_mb: stack, size }) {
  const tests = size ? `, tests up to ${size.toLocaleString("en")}` : "";
  return `${seconds} s, ${memory} MB, ${stack} MB of stack${tests}`;
}
