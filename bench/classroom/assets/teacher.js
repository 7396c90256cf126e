// The teacher's page: the round, the students, their programs, and the downloads.
import { ask, isShutOut, loadProblems, problemNamed, problems, send, TEACHER } from "./api.js";
import { chosenId, clockTime, dayOf, limitsOf, stateOf, toneOf } from "./attempts.js";
import { NO_CURVES } from "./chart.js";
import { forgetTypedLimits, limitsAreSaved, saveLimitsWith, showLimits } from "./limits.js";
import { attempt, byId, ignoreDoubleClicks, keepFresh, make, option, redraw, say, sentence }
  from "./page.js";
import { showSubmission } from "./submission.js";

/** @typedef {import("./api.js").Attempt} Attempt */
/** @typedef {{id: number, name: string, alias: string, seated: number}} Student */

const SWITCHES = /** @type {const} */ (["aliases", "hold_back", "joining"]);
const YEAR_SECONDS = 365 * 24 * 3600;

const key = () => localStorage.getItem(TEACHER);
let shownRound = "";
let isOpen = true;
let saving = Promise.resolve();

// The key leaves the address bar at once, since this screen may be on the projector.
function takeKey() {
  if (!/^#[0-9A-Z]+$/.test(location.hash)) return;
  localStorage.setItem(TEACHER, location.hash.slice(1));
  history.replaceState(null, "", location.pathname);
}

/**
 * Lets this browser open the write-ups that are held back. All ports share their cookies.
 * @param {string} siteKey Empty to stop that.
 */
function keepSiteKey(siteKey) {
  document.cookie = `digitlab-site-${location.port}=${siteKey}; Path=/site; SameSite=Strict; ` +
    `Max-Age=${siteKey ? YEAR_SECONDS : 0}`;
}

/** @param {string} name */
function hasSolutions(name) {
  return Boolean(problemNamed(name)?.approaches.length);
}

/** @param {import("./api.js").Round} round */
function showRound(round) {
  const names = problems.map(({ name }) => name);
  redraw("problem", names, () => [option("", "any"), ...names.map((name) => option(name))]);
  const folders = problems.filter(({ folder }) => folder && !round.problem);
  const problem = problemNamed(round.problem);
  say("folders", problem?.max_size === 0 ? NO_CURVES : folders.map(({ name, terms }) =>
    `${name} has ${limitsOf(terms)}: a folder keeps each limit until you change it.`).join(" "));
  showLimits(round.terms);
  if (shownRound === JSON.stringify([round, names])) return;  // The teacher may be choosing.
  shownRound = JSON.stringify([round, names]);
  isOpen = round.open;
  say("toggle", isOpen ? "Close the round" : "Open the round");
  say("state", isOpen ? "The round is open." : "The round is closed.");
  byId("problem").value = round.problem;
  for (const name of SWITCHES) byId(name).checked = round[name];
  byId("size").disabled = !problem?.max_size;
  byId("hold_back").disabled = !hasSolutions(round.problem) && !round.hold_back;
  say("held", `Hold back our solutions to ${round.held_back.join(", ") || "this problem"}`);
}

/**
 * Changes go one at a time, so that the last one made is the one that holds.
 * @param {object} change
 * @param {() => void} [accepted]
 */
function changeRound(change, accepted) {
  const saved = saving.then(async () => {
    say("saved", "Saving…");  // A new size takes seconds, for a folder.
    try {
      await ask("/api/round", key(), change);
      accepted?.();
    } catch (error) {
      say("saved", "");
      shownRound = "";  // Show again what really holds.
      throw error;
    } finally {
      await refresh();
    }
    // Not before the controls are those of the new round.
    say("saved", limitsAreSaved() ? "Saved." : "");
  });
  saving = saved.catch(() => {});
  return saved;
}

const saveLimits = saveLimitsWith(changeRound);

async function chooseProblem() {
  const problem = byId("problem").value;
  forgetTypedLimits();
  await changeRound({ problem, terms: { size: 0 }, hold_back: hasSolutions(problem) || undefined });
}

async function judgeAgain() {
  await saving;
  if (!await saveLimits()) return say("saved", "Nothing was judged: these limits were refused.");
  const problem = byId("problem").value;
  const question = problem ?
    `Judge every attempt at ${problem} again, those of earlier lessons too? Marks may fall.` :
    "Judge this lesson's attempts again? No limit will get stricter: for that, choose a problem.";
  if (!confirm(question)) return;
  const { attempts } = await ask("/api/rejudge", key(), {});
  say("saved", attempts || problem ? `Attempts to judge again: ${attempts}.` :
    "Nothing was handed in during this lesson. For earlier work, choose its problem.");
  await refresh();
}

/** @param {string} question */
const sure = (question) => () => confirm(question) ? {} : null;

/**
 * @param {{id: number}} student
 * @param {string} label
 * @param {string} route
 * @param {() => object | null} confirmed What to send, or null if the teacher thinks again.
 */
function studentButton(student, label, route, confirmed) {
  const button = make("button", { type: "button", "data-action": route }, label);
  button.addEventListener("click", () => attempt("roster", async () => {
    const body = confirmed();
    if (body) await ask(`/api/students/${student.id}/${route}`, key(), body);
    await refresh();
  }));
  return button;
}

/** @param {Attempt} each */
const lessonOf = (each) => [each.problem, dayOf(each)].filter(Boolean).join(", ");

/**
 * @param {Student} student
 * @param {Attempt[]} attempts
 * @param {boolean} aliases
 */
function drawStudent(student, attempts, aliases) {
  const { name, alias, seated } = student;
  const notes = [aliases && alias, !seated && "may rejoin"].filter(Boolean).join(", ");
  return make("li", {},
    make("div", { class: "row" },
      make("span", {}, make("b", {}, name), " ", make("span", { class: "quiet" }, notes)),
      studentButton(student, "Rename", "rename", () => {
        const typed = prompt("The new name", name);
        return typed === null ? null : { name: typed };
      }),
      studentButton(student, "Let rejoin", "unseat",
        sure(`Sign ${name} out? Whoever next joins with this name gets these attempts.`)),
      studentButton(student, "Remove", "remove",
        sure(`Remove ${name}? Their attempts are kept, and you can restore them.`))),
    ...attempts.map((each, at) => make("a", { href: `#attempt-${each.id}`, class: toneOf(each),
      title: clockTime(each), "aria-current": each.id === chosenId() ? "true" : undefined },
    (at > 0 && lessonOf(attempts[at - 1]) === lessonOf(each) ? "" : `${lessonOf(each)}: `) +
      (each.verdict ? stateOf(each) : "waiting"))));
}

/** @param {{id: number, name: string, attempts: number}} student */
function drawRemoved(student) {
  const work = `${student.attempts} ${student.attempts === 1 ? "attempt" : "attempts"}`;
  return make("li", {}, make("div", { class: "row" },
    make("span", {}, student.name, " ", make("span", { class: "quiet" }, work)),
    studentButton(student, "Restore", "restore", () => ({})),
    studentButton(student, "Erase for good", "erase",
      sure(`Erase ${student.name} and ${work} for good? This cannot be undone.`))));
}

/**
 * @param {Student[]} students
 * @param {Attempt[]} queued
 */
function showWaiting(students, queued) {
  const names = students.filter(({ id }) => queued.some((each) => each.student_id === id))
    .map(({ name }) => name);
  byId("waiting").hidden = names.length === 0;
  say("waiting", `These marks are not final yet. Waiting to be judged: ${names.join(", ")}.`);
  const inQueue = queued.filter(({ state }) => state !== "set_aside").length;
  say("count", `Students: ${students.length}${inQueue ? ` · in the queue: ${inQueue}` : ""}`);
}

const refresh = keepFresh(async () => {
  takeKey();
  const room = key() && await ask("/api/class", key()).catch((error) => {
    if (!isShutOut(error)) throw error;
  });
  byId("locked").hidden = Boolean(room);
  byId("teaching").hidden = byId("who").hidden = !room;
  keepSiteKey(room ? room.site_key : "");
  if (!room) return;
  await loadProblems(room.round);
  redraw("invitation", [room.urls, room.code], () => [
    "Students open ", make("b", {}, room.urls.join(" or ")), " with the code ",
    make("b", {}, room.code), room.lan ? "." : ". Other computers need serve --lan."]);
  byId("trouble").hidden = !room.trouble;
  if (room.trouble) say("trouble", sentence(room.trouble));
  showRound(room.round);

  /** @type {{students: Student[], attempts: Attempt[]}} */
  const { students, attempts } = room;
  showWaiting(students, attempts.filter((each) => !each.verdict));
  byId("gone").hidden = room.removed.length === 0;
  redraw("removed", room.removed, () => room.removed.map(drawRemoved));
  const verdicts = attempts.map((each) => [each.id, each.verdict, each.score]);
  const today = new Date().toDateString();
  redraw("students", [students, verdicts, room.round.aliases, chosenId(), today], () =>
    students.map((student) => drawStudent(student,
      attempts.filter((each) => each.student_id === student.id), room.round.aliases)));
  await showSubmission(attempts.find((each) => each.id === chosenId()), key());
});

/**
 * @param {string} name
 * @param {string} query
 */
function download(name, query = "") {
  return attempt("downloads", async () => {
    const blob = await (await send(`/api/${name}${query}`, key())).blob();
    make("a", { href: URL.createObjectURL(blob), download: name }).click();
  });
}

ignoreDoubleClicks(document.body, "button, .tick");
for (const name of SWITCHES) {
  byId(name).addEventListener("change",
    () => attempt("choices", () => changeRound({ [name]: byId(name).checked })));
}
byId("problem").addEventListener("change", () => attempt("limits", chooseProblem));
byId("toggle").addEventListener("click",
  () => attempt("choices", () => changeRound({ open: !isOpen })));
byId("rejudge").addEventListener("click", () => attempt("choices", judgeAgain));
byId("marks").addEventListener("click",
  () => download("marks.csv", `?style=${byId("style").value}`));
byId("sources").addEventListener("click", () => download("sources.zip"));
byId("backup").addEventListener("click", () => download("classroom.sqlite"));
byId("leave").addEventListener("click", () => {
  localStorage.removeItem(TEACHER);
  keepSiteKey("");
  refresh();
});
window.addEventListener("hashchange", async () => {
  await refresh();
  byId("attempt").scrollIntoView({ block: "start" });
});
