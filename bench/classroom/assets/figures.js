// Measured figures in words, for the board and the student's page alike.
import { make } from "./page.js";

/** @typedef {import("./api.js").Curve} Curve */

/** @type {Record<string, string>} */
export const SCOPE_TITLES = {
  solve: "Time of solve alone",
  process: "Time of the whole program",
  queries: "Mean queries on the judge's secrets",
};

/** @type {Record<string, string>} By the count that explains a gap. */
const CAUSES = {
  instructions: "The slower one does more work.",
  branch_misses: "A processor guesses which way each if and each loop will go, and a wrong " +
    "guess costs as much as dozens of instructions.",
  cache_misses: "The slower one waits for memory, since it jumps about in it or uses more of it.",
  allocations: "The slower one asks for new memory more often, as each new string or vector does.",
};

/** @param {Curve} curve */
export function last(curve) {
  return curve[curve.length - 1];
}

/**
 * @param {number} value Seconds, or queries.
 * @param {string} scope
 */
export function amount(value, scope) {
  if (scope === "queries") return value.toFixed(1);
  const step = Math.min(3, Math.max(0, Math.ceil(-Math.log10(value) / 3 - 1e-9)));
  return `${Number((value * 1000 ** step).toPrecision(3))}\xA0${["s", "ms", "µs", "ns"][step]}`;
}

/**
 * @param {number} size
 * @param {import("./api.js").Problem} [problem]
 */
export function sizeIs(size, problem) {
  return `${problem?.size_name ?? "size"}\xA0=\xA0${size.toLocaleString("en")}`;
}

/** @param {string[]} names */
export function listed(names) {
  return names.flatMap((name, at) => [at > 0 ? " and " : "", make("code", {}, name)]);
}

/**
 * Such as "is 8.4 times as fast at N = 5,000: 12 ms against 101 ms", at the largest size that both
 * have.
 * @param {Curve} faster
 * @param {Curve} slower
 * @param {string} scope
 * @param {import("./api.js").Problem} [problem]
 */
export function leadOf(faster, slower, scope, problem) {
  const pointAt = (/** @type {Curve} */ curve, /** @type {number} */ wanted) =>
    curve.find(({ size }) => size === wanted);
  const ahead = [...faster].reverse().find(({ size }) => pointAt(slower, size));
  const behind = ahead && pointAt(slower, ahead.size);
  if (!ahead || !behind || ahead.value >= behind.value) {
    return last(faster).size <= last(slower).size ? "is no better" :
      `gets as far as ${sizeIs(last(faster).size, problem)}`;
  }
  const lead = scope === "queries" ?
    `needs ${Math.round(100 - 100 * ahead.value / behind.value)}% fewer queries` :
    `is ${Number((behind.value / ahead.value).toPrecision(2)).toLocaleString("en")} times as fast`;
  return `${lead} at ${sizeIs(ahead.size, problem)}: ` +
    `${amount(ahead.value, scope)} against ${amount(behind.value, scope)}`;
}

/**
 * @param {string[]} headings
 * @param {{cells: string[], marked?: boolean}[]} rows
 */
export function drawCounts(headings, rows) {
  return make("table", { class: "counts" },
    make("tr", {}, ...headings.map((heading) => make("th", {}, heading))),
    ...rows.map(({ cells, marked }) => make("tr", { class: marked ? "cause" : undefined },
      ...cells.map((cell) => make("td", {}, cell)))));
}

/**
 * @param {import("./api.js").Why} why
 * @param {[string, string]} names The slower first.
 * @param {import("./api.js").Problem} [problem]
 */
export function drawWhy({ size, cause, counts }, names, problem) {
  const most = counts.find(({ key }) => key === cause);
  return [
    make("p", {}, ...most ?
      ["What differs most is the ", make("b", {}, most.name), `. ${CAUSES[cause]}`] :
      ["These counts do not say why. Look for slow instructions, such as division, or ones " +
        "that wait on each other."]),
    drawCounts([`Valgrind's counts, ${sizeIs(size, problem)}`, ...names],
      counts.map(({ key, name, slower, faster }) => ({ marked: key === cause,
        cells: [name, slower.toLocaleString("en"), faster.toLocaleString("en")] })))];
}
