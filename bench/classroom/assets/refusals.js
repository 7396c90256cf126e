// Tells when the cause of an error has gone, though the person has done nothing.
import { ask, Refusal } from "./api.js";

const POLL_MILLISECONDS = 2000;
const USUAL_WAIT_SECONDS = 15;
const LIFTED_BY_THE_TEACHER = [403, 409];

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** @returns {Promise<string | undefined>} None while the server does not answer. */
function readStatus() {
  const status = ask("/api/status", null).then((read) => JSON.stringify(read), () => undefined);
  return Promise.race([status, pause(POLL_MILLISECONDS)]);
}

/**
 * Call it as soon as the error has come.
 * @param {unknown} error
 * @returns {Promise<(() => Promise<boolean>) | null>} What waits a little, and then says whether it
 *   is worth trying again. Null if only the person can mend it.
 */
export async function watchCause(error) {
  const status = error instanceof Refusal ? error.status : 0;
  if (status === 429) {
    const seconds = Number(/wait (\d+) second/.exec(String(error))?.[1] ?? USUAL_WAIT_SECONDS);
    return () => pause(1000 * seconds).then(() => true);
  }
  if (status && !LIFTED_BY_THE_TEACHER.includes(status)) return null;
  const before = await readStatus();
  if (!status && before) return null;  // It was not the connection.
  return async () => {
    await pause(POLL_MILLISECONDS);
    const now = await readStatus();
    return Boolean(now) && now !== before;
  };
}
