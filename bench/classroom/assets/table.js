// The board as a table: each student's place, verdict and figures, and what else they have solved.
import { isOurs, problemNamed } from "./api.js";
import { make } from "./page.js";

/** @typedef {import("./api.js").Board} Board */
/** @typedef {import("./api.js").BoardRow} BoardRow */
/** @typedef {[string, (row: BoardRow) => Node | string]} Column */

const MOST_IN_ONE_TABLE = 16;

/**
 * @param {Board} board
 * @returns {Column[]}
 */
function measuredColumns(board) {
  const problem = problemNamed(board.problem);
  if (problem?.interactive || board.rows.some((row) => row.queries)) {
    // A wrong strategy's figures are of smaller secrets, and would look like the best.
    const ofRight = (/** @type {(queries: import("./api.js").Queries) => string} */ cell) =>
      (/** @type {BoardRow} */ { verdict, queries }) =>
        verdict === "AC" && queries ? cell(queries) : "";
    /** @type {Column[]} */
    const columns = [["mean queries", ofRight(({ mean }) => mean.toFixed(1))],
      ["worst", ofRight(({ worst }) => String(worst))],
      ["adversary", ofRight(({ adversary }) => String(adversary || "no win"))]];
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
  const end = (/** @type {BoardRow} */ { curve }) => curve ? curve[curve.length - 1].value : 0;
  return (one.place || Infinity) - (other.place || Infinity) ||
    (other.scope || "").localeCompare(one.scope || "") || end(one) - end(other);
}

/**
 * @param {Board} board
 * @param {boolean} wide Whether a large class has room for two tables.
 */
export function drawTable(board, wide) {
  const rows = [...board.rows].sort(byPlaceThenTime);
  const tied = (/** @type {BoardRow} */ row) =>
    rows.some((other) => other !== row && other.place === row.place);
  /** @type {Column[]} */
  const columns = [
    ["", (row) => row.place ? `${row.place}${tied(row) ? "=" : ""}` : ""],
    ["name", (row) => make("bdi", { class: "name" }, row.name)],
    ["verdict", (row) => !row.verdict ? "" :
      make("b", { class: row.verdict === "AC" ? "good" : "bad" }, `${row.verdict} ${row.score}`)],
    ...measuredColumns(board)];
  for (const name of new Set(rows.flatMap((row) => row.solved).sort())) {
    if (name === board.problem) continue;
    columns.push([name,
      (row) => row.solved.includes(name) ? make("b", { class: "good" }, "✓") : ""]);
  }
  const half = wide && rows.length > MOST_IN_ONE_TABLE ? Math.ceil(rows.length / 2) : rows.length;
  return [rows.slice(0, half), rows.slice(half)].filter((part) => part.length > 0).map((part) =>
    make("table", {},
      make("tr", {}, ...columns.map(([heading]) => make("th", {}, heading))),
      ...part.map((row) =>
        make("tr", {}, ...columns.map(([, cell]) => make("td", {}, cell(row)))))));
}
