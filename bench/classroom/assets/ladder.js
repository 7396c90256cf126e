// The board as a ladder: the groups that tie, beside our approaches, and a curve for each.
import { problemNamed } from "./api.js";
import { drawChart } from "./chart.js";
import { amount, last, listed, SCOPE_TITLES, sizeIs } from "./figures.js";
import { make } from "./page.js";

/** @typedef {import("./api.js").Board} Board */
/** @typedef {import("./api.js").BoardRow} BoardRow */
/** @typedef {import("./api.js").Plot} Plot */
/** @typedef {import("./api.js").Rung} Rung */
/**
 * What has been clicked: `lit` is an attempt, with its whole group unless it is `alone`. Only the
 * teacher can `pick` a group, by one of its attempts, to set it beside another.
 * @typedef {{lit: number, alone: boolean, light: (attempt: number, alone: boolean) => void,
 *   picked: number, pick?: (attempt: number) => void}} Focus
 */

const TONES = 10;

/** @param {Board} board */
export function groupsOf({ plots }) {
  const letter = (/** @type {number} */ at) => (10 + at % 26).toString(36).toUpperCase();
  return plots.flatMap(({ ladder }) => ladder).filter((rung) => rung.attempts.length > 0)
    .map((rung, at) =>
      ({ rung, letter: letter(at).repeat(1 + at / 26), tone: `tone-${at % TONES}` }));
}

/**
 * @param {string} text
 * @param {Record<string, string>} attributes
 * @param {boolean} pressed
 * @param {() => void} action
 */
function toggle(text, attributes, pressed, action) {
  const button = make("button", { type: "button", "aria-pressed": String(pressed), ...attributes },
    make("bdi", {}, text));
  button.addEventListener("click", action);
  return button;
}

/**
 * @param {Rung} rung
 * @param {Plot} plot
 * @param {Board} board
 */
function describe({ attempts, ours, curve, grows_like: law }, plot, board) {
  const { size, value } = curve.find((point) => point.size === plot.top_size) ?? last(curve);
  const short = size < plot.top_size;
  const end = short ? `only up to ${sizeIs(size, problemNamed(board.problem))}` :
    amount(value, plot.scope);
  if (attempts.length === 0) return [...listed(ours), `: ${end}`];
  const growth = law ? `, grows like ${law}` :
    plot.scope === "process" && !short ? ", mostly start-up" : "";
  return [make("b", {}, `${attempts.length} ${attempts.length === 1 ? "student" : "students"}`),
    ...ours.length > 0 ? [", level with ", ...listed(ours)] : [], `${growth}: `,
    make("b", {}, end)];
}

/**
 * @param {Rung} rung
 * @param {Plot} plot
 * @param {Board} board
 * @param {Focus} focus
 */
function drawRung(rung, plot, board, { lit, alone, light, picked, pick }) {
  const words = make("span", { class: "words" }, ...describe(rung, plot, board));
  const group = groupsOf(board).find((each) => each.rung === rung);
  if (!group) return make("li", { class: "rung empty" }, words);
  const [first] = rung.attempts;
  const rows = board.rows.filter(({ id }) => id && rung.attempts.includes(id))
    .sort((one, other) => one.name.localeCompare(other.name, [], { numeric: true }));
  return make("li", { class: `rung ${group.tone}` },
    toggle(group.letter, { id: `letter-${first}`, class: "letter", title: "Light this group" },
      !alone && rung.attempts.includes(lit), () => light(first, false)),
    make("div", {},
      pick ? toggle("Compare",
        { id: `compare-${first}`, class: "compare", title: "Choose two, to see their programs" },
        rung.attempts.includes(picked), () => pick(first)) : "",
      words,
      ...rows.map(({ id = 0, name }) =>
        toggle(name, { id: `name-${id}`, class: "name" }, alone && id === lit,
          () => light(id, true)))));
}

/**
 * Everyone who has no curve.
 * @param {Board} board
 */
function drawOthers({ rows }) {
  /** @type {(row: BoardRow) => string} */
  const kindOf = ({ verdict, awaits_timing: awaits }) => awaits ? "Being measured" :
    verdict === "AC" ? "Accepted" : verdict ? "Not right yet" : "No verdict yet";
  return ["Being measured", "Accepted", "Not right yet", "No verdict yet"].flatMap((kind) => {
    const those = rows.filter((row) => !row.curve && kindOf(row) === kind);
    return those.length === 0 ? [] : make("p", { class: "others" },
      make("span", { class: "words" }, `${kind}:`),
      ...those.map(({ name, verdict, score }) => make("span", { class: "name" },
        make("bdi", {}, name), !verdict ? "" :
          make("small", { class: verdict === "AC" ? "good" : "bad" }, ` ${verdict} ${score}`))));
  });
}

/**
 * @param {Board} board
 * @param {Focus} focus
 */
export function drawLadder(board, focus) {
  const problem = problemNamed(board.problem);
  return [...board.plots.flatMap((plot) => [
    make("h2", {}, `${SCOPE_TITLES[plot.scope]}, at ${sizeIs(plot.top_size, problem)}`),
    make("ol", {}, ...plot.ladder.map((rung) => drawRung(rung, plot, board, focus)))]),
  ...drawOthers(board)];
}

/**
 * Ours lie on top, since a group that is level with one would hide it.
 * @param {Plot} plot
 * @param {Board} board
 * @param {Focus} focus
 * @param {{width: number, height: number, font: number}} room
 */
export function drawGroupCurves({ scope, ours, ladder }, board, { lit, alone, light }, room) {
  const groups = groupsOf(board).filter(({ rung }) => ladder.includes(rung));
  const chosen = groups.find(({ rung }) => rung.attempts.includes(lit));
  const student = alone && chosen && board.rows.find(({ id }) => id === lit);
  const lines = [
    ...groups.map((group) => ({ name: group.letter, curve: group.rung.curve,
      look: `group ${group.tone}${chosen && (alone || chosen !== group) ? " dim" : ""}`,
      pick: () => light(group.rung.attempts[0], false) })),
    ...student && student.curve ?
      [{ name: student.name, curve: student.curve, look: `group lit ${chosen.tone}` }] : [],
    ...Object.entries(ours).map(([name, curve]) => ({ name, curve, look: "ours" }))];
  return drawChart({ scope, lines, sizeName: problemNamed(board.problem)?.size_name, ...room });
}
