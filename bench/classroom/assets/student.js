// The student's page: join, hand in, and follow one's attempts.
import { ask, isShutOut, loadProblems, problemNamed, problems, STUDENT } from "./api.js";
import { chosenId, clockTime, stateOf, toneOf } from "./attempts.js";
import { NO_CURVES } from "./chart.js";
import { draft, forgetDrafts, openDraft, replaceDraft } from "./editor.js";
import { byId, keepFresh, make, onSubmit, option, redraw, say } from "./page.js";
import { drawStatement } from "./statement.js";
import { showSubmission } from "./submission.js";

const LAST_NAME = "digitlab-name";

const token = () => localStorage.getItem(STUDENT);
// Last week's choice must not hide the folder that the teacher has brought today.
const choiceKey = () => `digitlab-problem${problems[0].folder ? `-${problems[0].name}` : ""}`;

/** @param {import("./api.js").Round} round */
function showRound({ problem: fixed, open }) {
  const problem = problemNamed(fixed || localStorage.getItem(choiceKey()) || "") || problems[0];
  const names = (fixed ? [problem] : problems).map(({ name }) => name);
  redraw("problem", names, () => names.map((name) => option(name)));
  if (byId("problem").value !== problem.name) byId("problem").value = problem.name;
  redraw("statement", problem.statement, () => {
    if (problem.folder) byId("reading").setAttribute("open", "");  // It has no write-up.
    return drawStatement(problem);
  });
  byId("lab").hidden = problem.has_lab === false;
  byId("lab").setAttribute("href", `/api/problems/${problem.name}/lab.cpp`);
  byId("lab").setAttribute("download", `${problem.name}-lab.cpp`);
  const { seconds, memory_mb: memory, size } = problem.terms;
  say("terms", `Each test allows ${seconds} s and ${memory} MB` + (problem.max_size ?
    `, with ${problem.size_name} up to ${(size || problem.max_size).toLocaleString("en")}.` :
    `. ${NO_CURVES}`));
  byId("send").disabled = !open;
  byId("closed").hidden = open;
  openDraft(problem.name);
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
  byId("joining").hidden = Boolean(me);
  byId("working").hidden = byId("who").hidden = !me;
  if (!me) return;
  if (localStorage.getItem(LAST_NAME) !== me.name) localStorage.setItem(LAST_NAME, me.name);
  say("own-name", me.round.aliases ? `${me.name}, on the board as ${me.alias}` : me.name);
  showRound(me.round);
  /** @type {import("./api.js").Attempt[]} */
  const attempts = me.attempts;
  const chosen = attempts.find((each) => each.id === chosenId()) || attempts[attempts.length - 1];
  showAttempts(attempts, chosen ? chosen.id : 0);
  await showSubmission(chosen, token(), (submission) => {
    if (!me.round.problem && problemNamed(submission.problem)) {
      localStorage.setItem(choiceKey(), submission.problem);
    }
    showRound(me.round);
    replaceDraft(submission);
  });
});

onSubmit("join", async () => {
  const name = byId("name").value.trim();
  const joined = await ask("/api/join", null, { code: byId("code").value, name });
  if (localStorage.getItem(LAST_NAME) !== name) forgetDrafts();
  localStorage.setItem(STUDENT, joined.token);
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
  localStorage.setItem(choiceKey(), byId("problem").value);
  openDraft(byId("problem").value, true);
  refresh();
});

byId("leave").addEventListener("click", () => {
  if (!confirm("Leave? Your attempts are kept, but only the teacher can let you back in.")) return;
  localStorage.removeItem(STUDENT);
  forgetDrafts();
  refresh();
});

window.addEventListener("hashchange", async () => {
  await refresh();
  byId("attempt").scrollIntoView({ block: "nearest" });
});
