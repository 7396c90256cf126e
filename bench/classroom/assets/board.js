// The projector's page. It opens with the teacher's key, a student's token, or the class code.
import { ask, isShutOut, loadProblems, problemNamed, problems, STUDENT, TEACHER, VIEWER }
  from "./api.js";
import { colourAt, drawChart, NO_CURVES, SCOPE_TITLES } from "./chart.js";
import { byId, keepFresh, make, onSubmit, redraw, say } from "./page.js";

/** @typedef {import("./api.js").Board} Board */
/** @typedef {import("./api.js").BoardRow} BoardRow */
/** @typedef {[string, (row: BoardRow) => Node | string]} Column */

const ROOMY_ROWS = 16;

/** @type {string[]} Folders that are no longer served, and have marks. */
let gone = [];

const names = () => [...problems.map(({ name }) => name), ...gone];

/** @returns {Promise<Board | null>} */
async function fetchBoard() {
  const problem = names().find((name) => `#${name}` === location.hash) || "";
  for (const kind of [TEACHER, STUDENT, VIEWER]) {
    const token = localStorage.getItem(kind);
    try {
      if (token) return await ask(`/api/board?problem=${problem}`, token);
    } catch (error) {
      gone = [];  // The server may have forgotten them.
      if (!isShutOut(error)) throw error;
      if (kind === VIEWER) localStorage.removeItem(kind);  // Or it would count as guessing.
    }
  }
  return null;
}

/** @param {import("./api.js").Problem} [problem] */
function isOurs(problem) {
  return Boolean(problem && !problem.variant && !problem.folder);
}

/**
 * @param {Board} board
 * @returns {Column[]}
 */
function measuredColumns(board) {
  const problem = problemNamed(board.problem);
  if (problem?.interactive || board.rows.some((row) => row.queries)) {
    /** @type {Column[]} */
    const columns = [["mean queries", ({ queries }) => queries ? queries.mean.toFixed(1) : ""],
      ["worst", ({ queries }) => queries ? String(queries.worst) : ""],
      ["adversary", ({ queries }) => queries ? String(queries.adversary || "no win") : ""]];
    return isOurs(problem) ? columns : columns.slice(0, -1);  // Only ours have an adversary.
  }
  // Each scope is ranked by itself.
  return board.plots.map(({ scope }) => [scope === "solve" ? "solve alone" : "whole program",
    (row) => row.scope !== scope || !row.time ? "" :
      make("span", {}, `${row.time} `, make("span", { class: "quiet" }, `(${row.time_place})`))]);
}

/**
 * Those who share a place are listed by scope, and then with the fastest first.
 * @param {BoardRow} one
 * @param {BoardRow} other
 */
function byPlaceThenTime(one, other) {
  const last = (/** @type {BoardRow} */ { curve }) => curve ? curve[curve.length - 1].value : 0;
  return (one.place || Infinity) - (other.place || Infinity) ||
    (other.scope || "").localeCompare(one.scope || "") || last(one) - last(other);
}

/** @param {Board} board */
function drawStandings(board) {
  const { rows } = board;
  if (rows.length === 0) return [make("p", {}, "Nobody has joined yet.")];
  const tied = (/** @type {BoardRow} */ row) =>
    rows.some((other) => other !== row && other.place === row.place);
  /** @type {Column[]} */
  const columns = [
    ["", (row) => row.place ? `${row.place}${tied(row) ? "=" : ""}` : ""],
    ["name", (row) => make("div", { class: "name", title: row.name }, row.name)],
    ["verdict", (row) => !row.verdict ? "" :
      make("b", { class: row.verdict === "AC" ? "good" : "bad" }, `${row.verdict} ${row.score}`)],
    ...measuredColumns(board)];
  for (const name of names()) {
    if (name === board.problem || !rows.some((row) => row.solved.includes(name))) continue;
    columns.push([name,
      (row) => row.solved.includes(name) ? make("b", { class: "good" }, "✓") : ""]);
  }
  return [make("table", { class: rows.length > ROOMY_ROWS ? "crowded" : "" },
    make("tr", {}, ...columns.map(([heading]) => make("th", {}, heading))),
    ...rows.map((row) => make("tr", {}, ...columns.map(([, cell]) => make("td", {}, cell(row))))))];
}

/** @param {Board} board */
function drawPlots({ plots, rows, problem }) {
  const served = problemNamed(problem);
  if (plots.length === 0) {
    if (!served) return [];
    return [make("p", { class: "quiet" }, !served.max_size ? NO_CURVES :
      "Right programs appear here as curves. They are measured while nothing is being judged.")];
  }
  const room = window.innerHeight - byId("showing").offsetTop - 28;
  const height = Math.max(230, room / plots.length - 48);
  return plots.flatMap(({ scope, ours, in_turns: inTurns }) => [
    make("h2", {}, SCOPE_TITLES[scope]),
    make("p", { class: "quiet" }, "Lower is better" +
      (Object.keys(ours).length ? "; dashed lines are ours." : ".") +
      (inTurns || scope === "queries" ? "" : " Not yet timed all together.")),
    drawChart({ scope, ours, height, width: byId("plots").clientWidth,
      sizeName: served?.size_name,
      students: rows.filter((row) => row.scope === scope)
        .map(({ name, curve }, at) => ({ name, curve: curve || [], colour: colourAt(at) })) })]);
}

/** @param {Board} board */
function statusOf({ round, waiting, rows, problem }) {
  if (!problemNamed(problem)) return "Old marks: this problem is not served now";
  const untimed = rows.filter((row) => row.awaits_timing).length;
  return [round.open ? "Round open" : "Round closed", waiting && `${waiting} to judge`,
    untimed && `${untimed} to measure`].filter(Boolean).join(" · ");
}

const refresh = keepFresh(async () => {
  await loadProblems();
  const board = await fetchBoard();
  gone = board ? board.gone : [];
  byId("asking").hidden = Boolean(board);
  for (const id of ["showing", "invitation", "problem"]) byId(id).hidden = !board;
  if (!board) return;
  board.rows.sort(byPlaceThenTime);
  board.plots.sort((one, other) => other.scope.localeCompare(one.scope));
  redraw("problem", [board.problem, names()], () => names().map((name) =>
    make("option", { selected: name === board.problem ? "" : undefined }, name)));
  // Behind a port proxy, only the browser knows the address that works.
  const local = ["127.0.0.1", "localhost"].includes(location.hostname);
  say("url", local ? board.url : location.origin);
  say("class-code", board.code);
  say("status", statusOf(board));
  byId("replay").hidden = !isOurs(problemNamed(board.problem));
  say("replay", problemNamed(board.problem)?.interactive ? "Replay" : "Steps");
  byId("replay").setAttribute("href", `/steps?problem=${board.problem}`);
  redraw("standings", [board.problem, board.rows], () => drawStandings(board));
  redraw("plots", [board.problem, board.plots, board.rows, innerWidth, innerHeight,
    byId("showing").offsetTop], () => drawPlots(board));
});

onSubmit("ask", async () => {
  const code = byId("code").value.replace(/\s/g, "");
  await ask("/api/board", code);
  localStorage.setItem(VIEWER, code);
  await refresh();
});
byId("problem").addEventListener("change", () => location.hash = byId("problem").value);
window.addEventListener("resize", refresh);
