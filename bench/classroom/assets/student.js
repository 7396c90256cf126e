// The student's page: join, hand in, and follow one's attempts.
import { ask, isShutOut, loadProblems, problemNamed, problems, STUDENT } from "./api.js";
import { draft, forgetDrafts, openDraft, replaceDraft } from "./editor.js";
import { byId, keepFresh, make, onSubmit, option, redraw, say } from "./page.js";
import { drawStatement } from "./statement.js";
import { chosenId, clockTime, showSubmission, stateOf, toneOf } from "./submission.js";

const CHOSEN_PROBLEM = "digitlab-problem";
const LAST_NAME = "digitlab-name";

const token = () => localStorage.getItem(STUDENT);

/** @param {import("./api.js").Round} round */
function showRound({ problem: fixed, terms, open }) {
  const problem = problemNamed(fixed || localStorage.getItem(CHOSEN_PROBLEM) || "");
  redraw("problem", fixed, () => (fixed ? [problem] : problems).map(({ name }) => option(name)));
  if (byId("problem").value !== problem.name) byId("problem").value = problem.name;
  redraw("statement", problem.statement, () => drawStatement(problem));
  byId("lab").hidden = problem.has_lab === false;
  byId("lab").setAttribute("href", `/api/problems/${problem.name}/lab.cpp`);
  byId("lab").setAttribute("download", `${problem.name}-lab.cpp`);
  const size = (terms.size || problem.max_size).toLocaleString("en");
  say("terms", `Each test allows ${terms.seconds} s and ${terms.memory_mb} MB, ` +
    `with ${problem.size_name} up to ${size}.`);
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
    if (!me.round.problem) localStorage.setItem(CHOSEN_PROBLEM, submission.problem);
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
  await refresh();
  byId("attempt").scrollIntoView({ block: "nearest" });
});

byId("problem").addEventListener("change", () => {
  localStorage.setItem(CHOSEN_PROBLEM, byId("problem").value);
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
