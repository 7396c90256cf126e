// Steps through one approach, or two, on a typed input. The teacher may also choose a student's
// strategy. The address holds the choice, so that a reload and Back work.
import { ask, loadProblems, problemNamed, problems, TEACHER } from "./api.js";
import { attempt, byId, make, onSubmit, option, say } from "./page.js";

const FIELDS = ["problem", "first", "second", "input"];
const key = localStorage.getItem(TEACHER);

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
  byId("input").value = problem.typed_sample;
  byId("held-back").hidden = problem.approaches.length > 0;
  say("input-name", problem.interactive ? "The secret" : "The numbers, without their count");
}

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
    frame.focus({ preventScroll: true });
    frame.scrollIntoView();
  });
  byId("view").append(frame);
}

async function followAddress() {
  await loadProblems();
  const asked = new URLSearchParams(location.search);
  const offered = problems.filter(({ variant, folder }) => !variant && !folder);
  byId("problem").replaceChildren(...offered.map(({ name }) => option(name)));
  await offerChoices(offered.find(({ name }) => name === asked.get("problem")) || offered[0]);
  for (const field of FIELDS.slice(1)) byId(field).value = asked.get(field) || byId(field).value;
  byId("view").replaceChildren();
  if (asked.has("input")) await showSteps();
}

onSubmit("steps", () => {
  const address = `?${new URLSearchParams(FIELDS.map((field) => [field, byId(field).value]))}`;
  if (address !== location.search) history.pushState(null, "", address);
  return showSteps();
});
byId("problem").addEventListener("change", () => {
  const problem = problemNamed(byId("problem").value);
  if (problem) offerChoices(problem);
});
window.addEventListener("popstate", () => attempt("steps", followAddress));
attempt("steps", followAddress);
