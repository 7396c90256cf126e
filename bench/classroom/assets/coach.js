// Beside a verdict: which rung the program is on, why the next is better, and what to try.
import { problemNamed } from "./api.js";
import { drawChart } from "./chart.js";
import { amount, drawWhy, last, leadOf, listed, SCOPE_TITLES, sizeIs } from "./figures.js";
import { byId, ignoreDoubleClicks, make } from "./page.js";
import { drawMarkdown } from "./statement.js";

/** @typedef {import("./api.js").Submission} Submission */
/** @typedef {import("./api.js").Coach} Coach */
/** @typedef {import("./api.js").Timing & {curve: import("./api.js").Curve}} Timed */

const MOST_OTHER_ATTEMPTS = 5;

const note = (/** @type {string} */ text) => make("p", { class: "quiet" }, text);

/**
 * @param {Submission} submission
 * @param {Coach} coach
 * @param {Timed} timing
 */
function drawStanding({ problem: name, verdict }, coach, { scope, curve, ours }) {
  const problem = problemNamed(name);
  const { level_with: level = [], classmates, grows_like: law, next, lowest } = coach;
  const { size, value } = last(curve);
  const game = scope === "queries";
  const unmatched = Object.keys(ours).length === 0 ? "Where it stands" :
    !next ? "On a rung above all our approaches" :
      lowest ? "Below our first rung" : "Between two of our rungs";
  const rung = level.length > 0 ? ["Level with ", ...listed(level)] : [unmatched];
  const taken = game ? `It needs ${amount(value, scope)} queries in the mean` :
    `${scope === "solve" ? "Its solve" : "The whole program"} takes ${amount(value, scope)}`;
  const short = verdict !== "AC" && size < (problem?.max_size ?? 0) ?
    ", and it gets no further" : "";
  const growth = law ? ` Its ${game ? "queries grow" : "time grows"} like ${law}.` :
    scope === "process" && !short ? " Most of that is the program's start-up." : "";
  const company = !classmates ? "" :
    ` It ties with ${classmates} ${classmates === 1 ? "other" : "others"} in the class.`;
  return [make("h3", {}, ...rung),
    make("p", {}, `${taken} at ${sizeIs(size, problem)}${short}.${growth}${company}`)];
}

/**
 * @param {Submission} submission
 * @param {Coach} coach
 * @param {Timed} timing
 */
function drawNextRung(submission, { next, why }, { scope, curve, ours }) {
  if (!next) return [];
  const problem = problemNamed(submission.problem);
  const python = /\.py$/i.test(submission.file_name) && scope !== "queries";
  const reason = why ? drawWhy(why, ["this one", next], problem) :
    python ? [note("Python cannot be counted. It takes tens of times as long as C++ for a step.")] :
      submission.awaits_counts ? [note("The reason comes once its steps have been counted.")] : [];
  return [make("p", {}, "The next rung, ", make("code", {}, next),
    `, ${leadOf(ours[next], curve, scope, problem)}.`), ...reason];
}

/**
 * @param {Submission} submission
 * @param {Timed} timing
 */
function drawAttempts({ id, problem }, { scope, ours, attempts }) {
  const own = attempts.filter((each) => each.id === id);
  const others = attempts.filter((each) => each.id !== id).slice(-MOST_OTHER_ATTEMPTS);
  const lines = [
    ...others.map(({ number, curve }, at) =>
      ({ name: `attempt ${number}`, curve, look: `tone-${at + 1}` })),
    ...own.map(({ number, curve }) => ({ name: `attempt ${number}`, curve, look: "group tone-0" })),
    ...Object.entries(ours).map(([name, curve]) => ({ name, curve, look: "ours" }))];
  return [
    note(`${SCOPE_TITLES[scope]}. Lower is better. The thick line is this attempt` +
      (Object.keys(ours).length > 0 ? ", and the dashed ones are our approaches." : ".")),
    drawChart({ scope, lines, sizeName: problemNamed(problem)?.size_name,
      width: byId("attempt").clientWidth - 32, height: 280 })];
}

/**
 * The browser remembers which are open, so each stays open under the next attempt too.
 * @param {string[]} hints
 * @param {import("./api.js").Problem} problem
 * @param {number} student
 */
function drawHints(hints, problem, student) {
  const key = `digitlab-hints-${student}-${problem.name}`;
  const opened = new Set(JSON.parse(sessionStorage.getItem(key) || "[]"));
  const list = make("ol", { class: "hints" });
  const more = make("button", { type: "button", id: "hint" });
  const show = () => {
    const shown = hints.filter((hint) => opened.has(hint));
    list.replaceChildren(...shown.map((hint) => make("li", {}, ...drawMarkdown(hint, problem))));
    more.hidden = shown.length === hints.length;
    more.textContent = `Show hint ${shown.length + 1} of ${hints.length}`;
  };
  more.addEventListener("click", () => {
    opened.add(hints.find((hint) => !opened.has(hint)));
    show();
    sessionStorage.setItem(key, JSON.stringify([...opened]));
  });
  show();
  const both = make("div", {}, list, more);
  ignoreDoubleClicks(both, "button");
  return [both];
}

/**
 * @param {Coach} coach
 * @param {import("./api.js").Problem} problem
 */
function drawLinks({ held_back: heldBack, level_with: level = [], next, write_up: page }, problem) {
  if (heldBack && next) return [note("The teacher is holding back our solutions for now.")];
  if (!page) return [];
  const [first, second = ""] = [...level.slice(0, 1), ...next ? [next] : []];
  const steps = new URLSearchParams(
    { problem: problem.name, first, second, input: problem.typed_sample });
  return [make("p", { class: "row" },
    first ? make("a", { href: `/steps?${steps}` },
      `Step through ${first}${second && ` beside ${second}`}`) : "",
    make("a", { href: page }, next ? `Read about ${next}` : "Read the write-up"))];
}

/**
 * @param {Submission} submission
 * @param {number} [student] Whose page this is. Without one it is the teacher's, with no hints.
 */
export function drawCoaching(submission, student) {
  const { coach, timing, awaits_timing: awaits, verdict } = submission;
  if (!coach || verdict === "CE") return [];
  const problem = problemNamed(submission.problem);
  const advice = problem && student ?
    [...drawHints(coach.hints, problem, student), ...drawLinks(coach, problem)] : [];
  if (!timing?.curve) {
    const why = awaits ? [note("Its curve comes once nothing is being judged.")] :
      timing?.reason ? [note(`It has no curve: ${timing.reason}`)] : [];
    return [make("section", { id: "coach" }, ...why, ...advice)];
  }
  const timed = { ...timing, curve: timing.curve };
  return [make("section", { id: "coach" }, ...drawStanding(submission, coach, timed),
    ...drawNextRung(submission, coach, timed), ...advice, ...drawAttempts(submission, timed))];
}
