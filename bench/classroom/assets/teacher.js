// The teacher's page: the round, the students, their programs, and the downloads.
import { ask, isShutOut, loadProblems, problems, send, TEACHER } from "./api.js";
import { attempt, byId, keepFresh, make, option, redraw, say } from "./page.js";
import { chosenId, clockTime, showSubmission, stateOf, toneOf } from "./submission.js";

/** @typedef {import("./api.js").Attempt} Attempt */
/** @typedef {{id: number, name: string, alias: string, seated: number}} Student */

const TERMS = /** @type {const} */ (["seconds", "memory_mb", "stack_mb", "size"]);
const SWITCHES = /** @type {const} */ (["aliases", "hold_back", "joining"]);

const key = () => localStorage.getItem(TEACHER);
let shownRound = "";
let isOpen = true;

// The key leaves the address bar at once, since this screen may be on the projector.
function takeKey() {
  if (!/^#[0-9A-Z]+$/.test(location.hash)) return;
  localStorage.setItem(TEACHER, location.hash.slice(1));
  history.replaceState(null, "", location.pathname);
}

/** @param {import("./api.js").Round} round */
function showRound(round) {
  if (shownRound === JSON.stringify(round)) return;  // The teacher may be typing.
  shownRound = JSON.stringify(round);
  isOpen = round.open;
  say("toggle", isOpen ? "Close the round" : "Open the round");
  say("state", isOpen ? "The round is open." : "The round is closed.");
  byId("problem").value = round.problem;
  for (const name of TERMS) {
    if (byId(name) !== document.activeElement) byId(name).value = String(round.terms[name] || "");
  }
  for (const name of SWITCHES) byId(name).checked = round[name];
  byId("hold_back").disabled = byId("size").disabled = !round.problem;
}

/** @param {object} change */
function changeRound(change) {
  say("saved", "");
  return attempt("round", async () => {
    try {
      await ask("/api/round", key(), change);
      say("saved", "Saved.");
    } catch (error) {
      shownRound = "";  // Show again what really holds.
      throw error;
    } finally {
      await refresh();
    }
  });
}

/**
 * @param {Student} student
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

/**
 * @param {Student} student
 * @param {Attempt[]} attempts
 * @param {boolean} aliases
 */
function drawStudent(student, attempts, aliases) {
  const { name, alias, seated } = student;
  const sure = (/** @type {string} */ question) => () => confirm(question) ? {} : null;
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
        sure(`Remove ${name}, and delete their attempts?`))),
    ...attempts.map((each, at) => make("a", { href: `#attempt-${each.id}`, class: toneOf(each),
      title: clockTime(each), "aria-current": each.id === chosenId() ? "true" : undefined },
    (at > 0 && attempts[at - 1].problem === each.problem ? "" : `${each.problem}: `) +
      (each.verdict ? stateOf(each) : "waiting"))));
}

const refresh = keepFresh(async () => {
  takeKey();
  await loadProblems();
  const room = key() && await ask("/api/class", key()).catch((error) => {
    if (!isShutOut(error)) throw error;
  });
  byId("locked").hidden = Boolean(room);
  byId("teaching").hidden = byId("who").hidden = !room;
  if (!room) return;
  redraw("problem", "", () => [option("", "any"), ...problems.map(({ name }) => option(name))]);
  redraw("invitation", [room.urls, room.code], () => [
    "Students open ", make("b", {}, room.urls.join(" or ")), " with the code ",
    make("b", {}, room.code), room.lan ? "." : ". Other computers need serve --lan."]);
  byId("trouble").hidden = !room.trouble;
  say("trouble", `Judging is held up, and will go on by itself: ${room.trouble}`);
  showRound(room.round);

  /** @type {{students: Student[], attempts: Attempt[]}} */
  const { students, attempts } = room;
  const waiting = attempts.filter((each) => !each.verdict).length;
  say("count", `Students: ${students.length}${waiting ? ` · in the queue: ${waiting}` : ""}`);
  const verdicts = attempts.map((each) => [each.id, each.verdict, each.score]);
  redraw("students", [students, verdicts, room.round.aliases, chosenId()], () =>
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

for (const name of TERMS) {
  byId(name).addEventListener("change", () => {
    if (byId(name).reportValidity()) changeRound({ terms: { [name]: Number(byId(name).value) } });
  });
}
for (const name of SWITCHES) {
  byId(name).addEventListener("change", () => changeRound({ [name]: byId(name).checked }));
}
byId("problem").addEventListener("change", () => {
  const problem = byId("problem").value;
  changeRound({ problem, terms: { size: 0 }, ...(problem ? {} : { hold_back: false }) });
});
byId("toggle").addEventListener("click", () => changeRound({ open: !isOpen }));
byId("rejudge").addEventListener("click", () => attempt("round", async () => {
  const which = byId("problem").value || "every problem";
  if (!confirm(`Judge all the attempts at ${which} again? Marks may change.`)) return;
  await ask("/api/rejudge", key(), {});
  await refresh();
}));
byId("marks").addEventListener("click",
  () => download("marks.csv", `?style=${byId("style").value}`));
byId("sources").addEventListener("click", () => download("sources.zip"));
byId("leave").addEventListener("click", () => {
  localStorage.removeItem(TEACHER);
  refresh();
});
window.addEventListener("hashchange", async () => {
  await refresh();
  byId("attempt").scrollIntoView({ block: "start" });
});
