// The projector's page. It opens with the teacher's key, a student's token, or the class code.
import { ask, isOurs, isShutOut, loadProblems, problemNamed, problems, STUDENT, TEACHER, VIEWER }
  from "./api.js";
import { NO_CURVES } from "./chart.js";
import { SCOPE_TITLES } from "./figures.js";
import { drawGroupCurves, drawLadder, groupsOf } from "./ladder.js";
import { byId, ignoreDoubleClicks, keepFresh, make, onSubmit, redraw, say } from "./page.js";
import { showSideBySide } from "./side_by_side.js";
import { drawTable } from "./table.js";

/** @typedef {import("./api.js").Board} Board */

const PHONE_WIDTH = 800;
const FONT = { largest: 26, smallest: 13, phone: 15 };

const asTable = location.search === "?table";
const clicked = { lit: 0, alone: false, picked: 0 };
let teaching = false;
/** @type {string | undefined} */
let roundsProblem;

/** @type {string[]} Folders that are no longer served, and have marks. */
let gone = [];

const names = () => [...problems.map(({ name }) => name), ...gone];

/** @returns {Promise<Board | null>} */
async function fetchBoard() {
  const problem = names().find((name) => `#${encodeURIComponent(name)}` === location.hash) || "";
  for (const kind of [TEACHER, STUDENT, VIEWER]) {
    const token = localStorage.getItem(kind);
    try {
      if (!token) continue;
      const board = await ask(`/api/board?problem=${encodeURIComponent(problem)}`, token);
      teaching = kind === TEACHER;
      return board;
    } catch (error) {
      gone = [];  // The server may have forgotten them.
      if (!isShutOut(error)) throw error;
      if (kind === VIEWER) localStorage.removeItem(kind);  // Or it would count as guessing.
    }
  }
  return null;
}

/**
 * @param {Board} board
 * @returns {import("./ladder.js").Focus}
 */
function focusOn(board) {
  const light = (/** @type {number} */ id, /** @type {boolean} */ alone) => {
    Object.assign(clicked, { lit: id === clicked.lit && alone === clicked.alone ? 0 : id, alone });
    setTimeout(refresh);
  };
  const pick = (/** @type {number} */ id) => {
    const groups = groupsOf(board)
      .filter(({ rung }) => rung.attempts.includes(id) || rung.attempts.includes(clicked.picked));
    const again = groups[0].rung.attempts.includes(clicked.picked);
    clicked.picked = groups.length === 2 || again ? 0 : id;
    if (groups.length === 2) showSideBySide(groups, board);
    setTimeout(refresh);
  };
  return { ...clicked, light, pick: teaching && groupsOf(board).length > 1 ? pick : undefined };
}

const roomBelowHeader = () => innerHeight - byId("showing").offsetTop - 16;

// Nobody scrolls a projector, so the names are as large as lets them all be seen.
function fitStandings() {
  const standings = byId("standings");
  const phone = innerWidth <= PHONE_WIDTH;
  for (let font = phone ? FONT.phone : FONT.largest; font >= FONT.smallest; font -= 0.5) {
    standings.style.fontSize = `${font}px`;
    const tall = !phone && standings.offsetHeight > roomBelowHeader();
    if (!tall && standings.scrollWidth <= standings.clientWidth) break;
  }
}

/** @param {Board} board */
function drawPlots(board) {
  const { plots } = board;
  const served = problemNamed(board.problem);
  if (plots.length === 0) {
    if (!served) return [];
    return [make("p", { class: "quiet" }, !served.max_size ? NO_CURVES :
      "Right programs appear here as curves. They are measured while nothing is being judged.")];
  }
  const phone = innerWidth <= PHONE_WIDTH;
  const room = { width: byId("plots").clientWidth, font: phone ? 13 : 15,
    height: phone ? 300 : Math.max(230, roomBelowHeader() / plots.length - 30) };
  return plots.flatMap((plot) => [
    make("h2", {}, SCOPE_TITLES[plot.scope], " ", make("span", { class: "quiet" },
      !plot.in_turns ? "not timed all together" :
        Object.keys(plot.ours).length > 0 ? "dashed lines are ours" : "")),
    drawGroupCurves(plot, board, focusOn(board), room)]);
}

/** @param {Board} board */
function statusOf({ round, waiting, rows, problem }) {
  if (!problemNamed(problem)) return "Old marks: this problem is not served now";
  if (round.problem && round.problem !== problem) return "Not this round's problem";
  const untimed = rows.filter((row) => row.awaits_timing).length;
  return [round.open ? "Round open" : "Round closed", waiting && `${waiting} to judge`,
    untimed && `${untimed} to measure`].filter(Boolean).join(" · ");
}

/** @param {Board} board */
function showHeader(board) {
  redraw("problem", [board.problem, names()], () => names().map((name) =>
    make("option", { selected: name === board.problem ? "" : undefined }, name)));
  // Behind a port proxy, only the browser knows the address that works.
  const local = ["127.0.0.1", "localhost"].includes(location.hostname);
  say("url", local ? board.url : location.origin);
  say("class-code", board.code);
  say("status", statusOf(board));
  byId("elsewhere").hidden = !board.round.problem || board.round.problem === board.problem;
  say("round-is", `The round is on ${board.round.problem}.`);
  say("view", asTable ? "Ladder" : "Table");
  byId("view").setAttribute("href", `/board${asTable ? "" : "?table"}${location.hash}`);
  byId("replay").hidden = !isOurs(problemNamed(board.problem));
  say("replay", problemNamed(board.problem)?.interactive ? "Replay" : "Steps");
  byId("replay").setAttribute("href", `/steps?problem=${board.problem}`);
}

/** @param {string} problem The round's. */
function hasChanged(problem) {
  const before = roundsProblem ?? problem;
  roundsProblem = problem;
  return before !== problem;
}

const refresh = keepFresh(async () => {
  await loadProblems();
  let board = await fetchBoard();
  // What was chosen in the menu lasts until the teacher changes the round's problem.
  if (board && hasChanged(board.round.problem) && location.hash) {
    history.replaceState(null, "", location.pathname + location.search);
    board = await fetchBoard();
  }
  gone = board ? board.gone : [];
  byId("asking").hidden = Boolean(board);
  for (const id of ["showing", "invitation", "problem", "view"]) byId(id).hidden = !board;
  if (!board) return;
  showHeader(board);
  const shown = board;
  const state = [board, clicked, teaching, innerWidth, roomBelowHeader()];
  const focused = document.activeElement?.id;
  redraw("standings", state, () => shown.rows.length === 0 ?
    [make("p", {}, "Nobody has joined yet.")] :
    asTable ? drawTable(shown, innerWidth > PHONE_WIDTH) : drawLadder(shown, focusOn(shown)));
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  fitStandings();
  if (!asTable) redraw("plots", state, () => drawPlots(shown));
});

ignoreDoubleClicks(byId("showing"), "button, .line");
document.body.classList.toggle("as-table", asTable);
onSubmit("ask", async () => {
  const code = byId("code").value.replace(/\s/g, "");
  await ask("/api/board", code);
  localStorage.setItem(VIEWER, code);
  await refresh();
});
byId("problem").addEventListener("change",
  () => location.hash = encodeURIComponent(byId("problem").value));
window.addEventListener("resize", refresh);
