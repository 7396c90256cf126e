// One submission, as its student and the teacher see it. The address's # part says which.
import { ask, problemNamed } from "./api.js";
import { colourAt, drawChart, formatSeconds, SCOPE_TITLES } from "./chart.js";
import { byId, make, redraw, sentence } from "./page.js";

/** @typedef {import("./api.js").Attempt} Attempt */
/** @typedef {import("./api.js").Submission} Submission */

const STALE_MILLISECONDS = 5000;
const LABEL_COLUMNS = 12;  // Of each line of the judge's feedback.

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

/** @param {Attempt} attempt */
export function clockTime(attempt) {
  return new Date(attempt.submitted_at)
    .toLocaleTimeString([], { hour: "2-digit", minute: "2-digit" });
}

export function chosenId() {
  return Number((/^#attempt-(\d+)$/.exec(location.hash) || [])[1]) || 0;
}

/**
 * @param {Submission} submission
 * @param {string} name
 */
function drawTiming({ timing, awaits_timing: awaits, problem }, name) {
  const note = (/** @type {string} */ text) => make("p", { class: "quiet" }, text);
  if (awaits) return [note("Its curve comes once nothing is being judged.")];
  if (!timing) return [];
  if (!timing.curve) return [note(`It has no curve: ${timing.reason}`)];
  const { scope, ours, curve } = timing;
  const sizeName = problemNamed(problem)?.size_name ?? "size";
  const { size, value } = curve[curve.length - 1];
  const amount = scope === "queries" ? value.toFixed(1) : formatSeconds(value);
  return [
    make("h3", {},
      `${SCOPE_TITLES[scope]}: ${amount} at ${sizeName}\xA0=\xA0${size.toLocaleString("en")}`),
    drawChart({ scope, sizeName, ours, width: byId("attempt").clientWidth - 32, height: 280,
      students: [{ name, curve, kind: "mine", colour: colourAt(0) }] }),
    note(`Lower is better.${Object.keys(ours).length === 0 ? "" :
      " The dashed lines are our approaches."}`)];
}

/** @param {import("./api.js").Terms} terms */
export function limitsOf({ seconds, memory_mb: memory, stack_mb: stack, size }) {
  const tests = size ? `, tests up to ${size.toLocaleString("en")}` : "";
  return `${seconds} s, ${memory} MB, ${stack} MB of stack${tests}`;
}

/** @param {Submission} submission */
function drawLimits({ terms, earlier }) {
  const before = earlier.map((mark) =>
    ` Earlier: ${mark.verdict} ${mark.score}, with ${limitsOf(mark.terms)}.`);
  return make("p", { class: "quiet" }, `Limits: ${limitsOf(terms)}.`, ...before);
}

/** @param {Submission} submission */
function drawVerdict(submission) {
  if (submission.state !== "done") {
    const heading = make("h2", {}, `Handed in, and ${stateOf(submission)}`);
    if (submission.state !== "set_aside") return [heading];
    return [heading, make("p", {}, submission.trouble ? sentence(submission.trouble) :
      "It cannot be marked for now, which is not its fault. It is kept, and the teacher is told.")];
  }
  const [headline, ...findings] = submission.feedback.trimEnd().split("\n");
  const { score, passed, tests, mean_queries: mean, worst_queries: worst } = submission;
  const queries = mean ?
    ` It took ${mean.toFixed(1)} queries on average, and ${worst} at worst.` : "";
  return [
    make("h2", { class: toneOf(submission) }, headline),
    make("p", {}, `Score ${score} of 100, with ${passed} of ${tests} tests passed.${queries}`),
    make("dl", { class: "feedback" }, ...findings.flatMap((line) => [
      make("dt", {}, line.slice(0, LABEL_COLUMNS)), make("dd", {}, line.slice(LABEL_COLUMNS))]))];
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
 * @param {(submission: Submission) => void} [edit] For its student; without it, for the teacher.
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
      ...drawVerdict(submission),
      drawLimits(submission),
      ...drawTiming(submission, edit ? "you" : student),
      make("details", { open: wasOpen || !edit ? "" : undefined },
        make("summary", {}, "The program"),
        edit ? again : "", make("pre", { class: "source" }, source))];
  });
}
