// One submission, as its student and the teacher see it.
import { ask } from "./api.js";
import { clockTime, limitsOf } from "./attempts.js";
import { drawCoaching } from "./coach.js";
import { byId, make, redraw } from "./page.js";
import { drawVerdict } from "./verdict.js";

/** @typedef {import("./api.js").Attempt} Attempt */
/** @typedef {import("./api.js").Submission} Submission */

const STALE_MILLISECONDS = 5000;

/** @param {Submission} submission */
function drawLimits({ terms, earlier }) {
  const before = earlier.map((mark) =>
    ` Earlier: ${mark.verdict} ${mark.score}, with ${limitsOf(mark.terms)}.`);
  return make("p", { class: "quiet" }, `Limits: ${limitsOf(terms)}.`, ...before);
}

/** @type {{stamp: string, time: number, answer: Promise<Submission>} | null} */
let latest = null;

/**
 * Asks again only when the state has changed, or now and then for a new curve.
 * @param {Attempt} attempt
 * @param {string | null} token
 */
function fetchSubmission({ id, state }, token) {
  const stamp = `${token} ${id} ${state}`;
  if (!latest || latest.stamp !== stamp || Date.now() > latest.time + STALE_MILLISECONDS) {
    latest = { stamp, time: Date.now(), answer: ask(`/api/submissions/${id}`, token) };
  }
  return latest.answer;
}

/**
 * @param {Attempt | undefined} attempt
 * @param {string | null} token
 * @param {import("./verdict.js").Edit} [edit] For its student; without it, for the teacher.
 */
export async function showSubmission(attempt, token, edit) {
  byId("attempt").hidden = !attempt;
  if (!attempt) return;
  const submission = await fetchSubmission(attempt, token);
  submission.queue_place = attempt.queue_place;
  const wasOpen = Boolean(byId("attempt").querySelector("details[open]"));
  redraw("attempt", [submission, window.innerWidth], () => {
    const { student, problem, file_name: file, source, conditions } = submission;
    const again = make("button", { type: "button" }, "Edit this program");
    if (edit) again.addEventListener("click", () => edit(submission));
    return [
      make("p", { class: "quiet", title: conditions },
        [...(edit ? [] : [student]), problem, file, clockTime(submission)].join(" · ")),
      ...drawVerdict(submission, edit),
      ...drawCoaching(submission, edit && attempt.student_id),
      drawLimits(submission),
      make("details", { open: wasOpen || !edit ? "" : undefined },
        make("summary", {}, "The program"),
        edit ? again : "", make("pre", { class: "source" }, source))];
  });
}
