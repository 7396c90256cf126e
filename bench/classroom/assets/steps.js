// Steps through one approach, or two, on a typed input. The teacher may also choose a student's
// strategy. The address holds the choice, so that a reload and Back work.
import { ask, loadProblems, problemNamed, problems, TEACHER } from "./api.js";
import { attempt, byId, keepFresh, make, onSubmit, option, say } from "./page.js";

const FIELDS = ["problem", "first", "second", "input"];
const key = localStorage.getItem(TEACHER);
/** @type {string[] | null} Null until the server has answered. */
let heldBack = null;

/** @param {import("./api.js").Problem} problem */
async function offerChoices(problem) {
  /** @type {import("./api.js").Board | null} */
  const board = key && problem.interactive ?
    await ask(`/api/board?problem=${problem.name}`, key).catch(() => null) : null;
  const students = board ? board.rows.filter((row) => row.id && row.verdict !== "CE") : [];
  const choices = () => [
    ...problem.approaches.map(({ name }) => option(name)),
    make("optgroup", { label: "students", hidden: students.length ? undefined : "" },
      ...students.map(({ id, name }) => option(String(id), name)))];
  byId("first").replaceChildren(...choices());
  byId("second").replaceChildren(option("", "nothing"), ...choices());
  byId("problem").value = problem.name;
  byId("held-back").hidden = problem.approaches.length > 0;
  byId("only-you").hidden = !problem.approaches.length || !heldBack?.includes(problem.name);
  say("input-name", problem.interactive ? "The secret" : "The numbers, without their count");
}

/** @param {import("./api.js").Problem} problem */
function chooseProblem(problem) {
  byId("input").value = problem.typed_sample;
  return offerChoices(problem);
}

// An address that ends so asks for the field, and not for the steps below it.
const wantsToType = () => location.hash === "#input";

async function showSteps() {
  const [problem, first, second, input] = FIELDS.map((field) => byId(field).value);
  const approaches = [first, second].filter(Boolean).map((name) => Number(name) || name);
  byId("view").replaceChildren(make("p", { class: "quiet" }, "Drawing the steps…"));
  const { url } = await ask("/api/steps", key, { problem, approaches, input })
    .finally(() => byId("view").replaceChildren());
  // Until it has loaded and has the focus, a key that was pressed for it would be lost.
  const frame = make("iframe", { src: url, title: "The steps", class: "loading" });
  frame.addEventListener("load", () => {
    frame.classList.remove("loading");
    if (wantsToType()) return;
    frame.focus({ preventScroll: true });
    frame.scrollIntoView();
  });
  byId("view").append(frame);
}

async function followAddress() {
  const asked = new URLSearchParams(location.search);
  const offered = problems.filter(({ variant, folder }) => !variant && !folder);
  byId("problem").replaceChildren(...offered.map(({ name }) => option(name)));
  await chooseProblem(offered.find(({ name }) => name === asked.get("problem")) || offered[0]);
  for (const field of FIELDS.slice(1)) byId(field).value = asked.get(field) || byId(field).value;
  byId("view").replaceChildren();
  if (wantsToType()) {
    scrollTo(0, 0);
    byId("input").focus();
    byId("input").select();
  }
  if (asked.has("input")) await showSteps();
}

// The teacher may hold a problem back, or release it, while the page is open.
keepFresh(async () => {
  const status = await ask("/api/status", null);
  await loadProblems(status);
  const before = heldBack;
  heldBack = status.held_back;
  if (!before) return attempt("steps", followAddress);
  const problem = problemNamed(byId("problem").value);
  if (problem && before.includes(problem.name) !== status.held_back.includes(problem.name)) {
    await offerChoices(problem);
  }
});

onSubmit("steps", () => {
  const address = `?${new URLSearchParams(FIELDS.map((field) => [field, byId(field).value]))}`;
  if (address !== location.search + location.hash) history.pushState(null, "", address);
  return showSteps();
});
byId("problem").addEventListener("change", () => {
  const problem = problemNamed(byId("problem").value);
  if (problem) chooseProblem(problem);
});
window.addEventListener("popstate", () => attempt("steps", followAddress));
