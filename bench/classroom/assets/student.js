// The student's page: join, hand in, and follow one's attempts.
import { ask, isShutOut, loadProblems, problemNamed, problems, STUDENT } from "./api.js";
import { chosenId, clockTime, stateOf, toneOf } from "./attempts.js";
import { NO_CURVES } from "./chart.js";
import { Drafts } from "./drafts.js";
import { closeDraft, draft, isInUse, openDraft, replaceDraft, showLine } from "./editor.js";
import { byId, keepFresh, make, onSubmit, option, redraw, say } from "./page.js";
import { drawStatement } from "./statement.js";
import { forget, recall, remember } from "./storage.js";
import { showSubmission } from "./submission.js";

/** @typedef {import("./api.js").Problem} Problem */
/** @typedef {import("./api.js").Round} Round */

/** @type {{drafts: Drafts, round: Round, problem?: Problem} | undefined} Of whoever has joined. */
let desk;

const STATEMENT_LANGUAGE = "digitlab-statement-language";

const token = () => recall(STUDENT);
// Last week's choice must not hide the folder that the teacher has brought today.
const choiceKey = () => `digitlab-problem${problems[0].folder ? `-${problems[0].name}` : ""}`;

// The verdict that was open would be read as this problem's.
const closeAttempt = () => history.replaceState(null, "", location.pathname);

/** @param {Problem} problem */
function showStatement(problem) {
  const english = { language: "en", name: "English", statement: problem.statement };
  const texts = [english, ...problem.translations];
  const { language, statement } =
    texts.find((each) => each.language === recall(STATEMENT_LANGUAGE)) || english;
  redraw("statement-language", texts.map((each) => each.name),
    () => texts.map((each) => option(each.language, each.name)));
  byId("read-in").hidden = texts.length === 1;
  redraw("statement", statement, () => {
    byId("statement-language").value = byId("statement").lang = language;
    if (problem.folder) byId("reading").setAttribute("open", "");  // It has no write-up.
    return drawStatement({ ...problem, statement });
  });
}

/** @param {Problem} problem */
function showProblem(problem) {
  showStatement(problem);
  byId("lab").hidden = problem.has_lab === false;
  byId("lab").setAttribute("href", `/api/problems/${problem.name}/lab.cpp`);
  byId("lab").setAttribute("download", `${problem.name}-lab.cpp`);
  const { seconds, memory_mb: memory, size } = problem.terms;
  say("terms", `Each test allows ${seconds} s and ${memory} MB` + (problem.max_size ?
    `, with ${problem.size_name} up to ${(size || problem.max_size).toLocaleString("en")}.` :
    `. ${NO_CURVES}`));
}

/**
 * @param {Round} round
 * @param {Problem} problem The one in the box.
 */
function showRound({ problem: fixed, open }, { name }) {
  const offered = fixed ? [fixed] : problems.map((each) => each.name);
  const left = !offered.includes(name);
  const names = left ? [...offered, name] : offered;
  redraw("problem", names, () => names.map((each) => option(each)));
  if (byId("problem").value !== name) byId("problem").value = name;
  byId("moved").hidden = !left;
  say("moved-text", `The teacher has changed the problem. Your draft of ${name} is kept, but ` +
    "cannot be handed in now.");
  say("follow", `Go to ${offered[0]}`);
  byId("send").disabled = !open || left;
  byId("closed").hidden = open;
}

/** @param {string} [chosen] By the student. Without it, a box that is in use keeps its problem. */
function turnTo(chosen) {
  if (!desk) return;
  const { drafts, round, problem: before } = desk;
  const wanted = chosen || (before && isInUse() ? before.name : round.problem) ||
    before?.name || recall(choiceKey()) || "";
  const problem = problemNamed(wanted) || (before && isInUse() ? before : problems[0]);
  desk.problem = problem;
  showProblem(problem);
  showRound(round, problem);
  if (problem.name === before?.name) return;
  if (before) closeAttempt();
  remember(choiceKey(), problem.name);
  openDraft(drafts, problem.name);
}

/** @type {import("./verdict.js").Edit} */
function edit(submission, line) {
  if (!desk) return;
  // Under another round's problem, the program becomes a start on that one.
  if (problemNamed(submission.problem) && [submission.problem, ""].includes(desk.round.problem)) {
    turnTo(submission.problem);
  }
  history.replaceState(null, "", `#attempt-${submission.id}`);
  if (line) showLine(submission, line);
  else replaceDraft(submission);
}

function clearDesk() {
  if (!desk) return;
  desk = undefined;
  closeDraft();
  closeAttempt();
  redraw("attempt", null, () => []);
}

/**
 * @param {import("./api.js").Attempt[]} attempts
 * @param {number} chosen
 */
function showAttempts(attempts, chosen) {
  redraw("attempts", [attempts, chosen], () => attempts.map((each, at) => make("li", {},
    make("a", { href: `#attempt-${each.id}`,
      "aria-current": each.id === chosen ? "true" : undefined },
      make("span", { class: "quiet" }, `${at + 1}. ${clockTime(each)}`),
      make("span", {}, each.problem),
      make("b", { class: toneOf(each) }, stateOf(each))))).reverse());
}

const refresh = keepFresh(async () => {
  const me = token() && await ask("/api/me", token()).catch((error) => {
    // The token is kept: the teacher may be serving another class for a while.
    if (!isShutOut(error)) throw error;
  });
  await loadProblems(me ? me.round : undefined);
  if (desk?.drafts.alias !== me?.alias) clearDesk();
  byId("joining").hidden = Boolean(me);
  byId("working").hidden = byId("who").hidden = !me;
  if (!me) return;
  say("own-name", me.round.aliases ? `${me.name}, on the board as ${me.alias}` : me.name);
  desk = { ...(desk ?? { drafts: new Drafts(me) }), round: me.round };
  turnTo();
  /** @type {import("./api.js").Attempt[]} */
  const attempts = me.attempts;
  const chosen = attempts.find((each) => each.id === chosenId()) ||
    attempts.filter((each) => each.problem === desk?.problem?.name).pop();
  showAttempts(attempts, chosen ? chosen.id : 0);
  await showSubmission(chosen, token(), edit);
});

onSubmit("join", async () => {
  const name = byId("name").value.trim();
  const joined = await ask("/api/join", null, { code: byId("code").value, name });
  remember(STUDENT, joined.token);
  byId("name").value = "";
  await refresh();
});

onSubmit("hand-in", async () => {
  const { id } = await ask("/api/submissions", token(), draft());
  history.replaceState(null, "", `#attempt-${id}`);
  byId("reading").removeAttribute("open");  // So that the program is beside its verdict.
  await refresh();
  byId("attempt").scrollIntoView({ block: "nearest" });
});

byId("problem").addEventListener("change", () => {
  turnTo(byId("problem").value);
  refresh();
});

byId("statement-language").addEventListener("change", () => {
  remember(STATEMENT_LANGUAGE, byId("statement-language").value);
  if (desk?.problem) showStatement(desk.problem);
});

byId("follow").addEventListener("click", () => {
  turnTo(desk?.round.problem || problems[0].name);
  refresh();
});

/** @param {Drafts} drafts */
function warningAbout(drafts) {
  const names = drafts.problems().join(", ");
  if (!names) return "";
  const fate = drafts.hasUnsaved() ? "This browser has no room for them, so they may be lost." :
    "They stay in this browser, hidden until you rejoin here.";
  return `\n\nYou have drafts of ${names}. ${fate} The teacher sees only what you have handed in.`;
}

byId("leave").addEventListener("click", () => {
  const question = "Leave? Your attempts are kept, but only the teacher can let you back in.";
  if (!desk || !confirm(question + warningAbout(desk.drafts))) return;
  forget(STUDENT);
  // At once, as the server may have been stopped at the lesson's end.
  clearDesk();
  byId("working").hidden = byId("who").hidden = true;
  refresh();
});

// Another tab has left, or joined.
window.addEventListener("storage", ({ key }) => key === STUDENT && refresh());

window.addEventListener("hashchange", async () => {
  await refresh();
  byId("attempt").scrollIntoView({ block: "nearest" });
});
