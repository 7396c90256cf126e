// Curves against size. The browser draws them, and not gnuplot: they must fit a phone, and drawing
// on the server would disturb the timing.

/** @typedef {{name: string, curve: import("./api.js").Curve, kind?: "ours" | "mine"}} Series */

const COLOURS = ["#D55E00", "#0072B2", "#009E73", "#CC79A7", "#B8860B", "#7B68EE", "#2B9FD9"];
const OUR_COLOUR = "#808a94";
const LABEL_HEIGHT = 16;

/** @type {Record<string, string>} */
export const SCOPE_TITLES = {
  solve: "Time of solve alone",
  process: "Time of the whole program",
  queries: "Mean queries on random secrets",
};

export const NO_CURVES = "This problem's tests have no sizes, so it has no curves.";

/** @param {number} place */
export function colourAt(place) {
  return COLOURS[place % COLOURS.length];
}

/** @param {number} seconds */
export function formatSeconds(seconds) {
  const step = Math.min(3, Math.max(0, Math.ceil(-Math.log10(seconds) / 3 - 1e-9)));
  return `${Number((seconds * 1000 ** step).toPrecision(3))} ${["s", "ms", "µs", "ns"][step]}`;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * A logarithmic axis, from one pixel to another.
 * @param {number[]} values
 * @param {number} from
 * @param {number} to
 */
function scale(values, from, to) {
  const low = Math.log(Math.min(...values));
  const span = Math.log(Math.max(...values)) - low || 1;
  return (/** @type {number} */ value) => from + (to - from) * (Math.log(value) - low) / span;
}

/**
 * Round numbers, from just below the values to just above.
 * @param {number[]} values
 */
function ticsFor(values) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  /** @type {number[]} */
  const tics = [];
  for (let power = -10; power < 7; ++power) {
    for (const digit of most / least > 50 ? [1] : [1, 2, 5]) tics.push(digit * 10 ** power);
  }
  return tics.filter((_, at) => tics[at + 1] > least && tics[at - 1] < most);
}

/**
 * Moves labels apart, keeping their order. If there is no room for all, ours and the viewer's stay.
 * @param {{y: number, line: Series & {colour: string}}[]} wanted
 * @param {number} bottom
 */
function spread(wanted, bottom) {
  const labels = wanted.sort((a, b) => Number(!a.line.kind) - Number(!b.line.kind))
    .slice(0, Math.floor(bottom / LABEL_HEIGHT)).sort((a, b) => a.y - b.y)
    .map((label) => ({ ...label, end: label.y }));
  let free = 0;
  for (const label of labels) free = label.y = Math.max(label.y, free + LABEL_HEIGHT);
  free = bottom + LABEL_HEIGHT;
  for (const label of labels.reverse()) free = label.y = Math.min(label.y, free - LABEL_HEIGHT);
  return labels;
}

/**
 * @param {{scope: string, sizeName?: string, ours: Record<string, import("./api.js").Curve>,
 *   students: (Series & {colour: string})[], width: number, height: number}} chart
 */
export function drawChart({ scope, sizeName = "size", ours, students, width, height }) {
  const lines = [...Object.entries(ours).map(([name, curve]) =>
    ({ name, curve, kind: /** @type {"ours"} */ ("ours"), colour: OUR_COLOUR })), ...students]
    .map((line) => ({ ...line, curve: line.curve.filter((point) => point.value > 0) }))
    .filter((line) => line.curve.length > 0);
  const points = lines.flatMap((line) => line.curve);
  const sizes = Array.from(new Set(points.map((point) => point.size)));
  const tics = ticsFor(points.map((point) => point.value));
  const [left, right, bottom] = [58, width - Math.min(160, width / 3), height - 40];
  const x = scale(sizes, left, right);
  const y = scale(tics, bottom, 10);

  const svg = shape("svg", { class: "chart", width, height, role: "img",
    "aria-label": `${SCOPE_TITLES[scope]}, against ${sizeName}` });
  const tic = (/** @type {string} */ text, /** @type {Record<string, string | number>} */ place) =>
    shape("text", { class: "tic", "text-anchor": "middle", ...place }, text);
  for (const value of tics) {
    svg.append(shape("path", { class: "grid", d: `M${left} ${y(value)}H${right}` }),
      tic(scope === "queries" ? String(value) : formatSeconds(value),
        { x: left - 6, y: y(value) + 4, "text-anchor": "end" }));
  }
  let free = Infinity;  // On a phone, not every size has room for its label.
  for (const size of sizes.sort((a, b) => b - a)) {
    svg.append(shape("path", { class: "grid", d: `M${x(size)} 10V${bottom}` }));
    const text = size.toLocaleString("en");
    if (x(size) + 4 * text.length > free) continue;
    free = x(size) - 4 * text.length;
    svg.append(tic(text, { x: x(size), y: bottom + 18 }));
  }
  svg.append(tic(`${sizeName}; both axes are logarithmic`,
    { x: (left + right) / 2, y: height - 5 }));
  for (const { name, curve, kind, colour } of lines) {
    svg.append(shape("polyline", { class: `curve ${kind || ""}`, stroke: colour,
      points: curve.map((point) => `${x(point.size)},${y(point.value)}`).join(" ") },
    shape("title", {}, name)));
  }
  const ends = lines.map((line) => ({ line, y: y(line.curve[line.curve.length - 1].value) }));
  const room = Math.floor((width - right - 20) / 8.2);
  for (const { line, y: at, end } of spread(ends, bottom - 4)) {
    const letters = Array.from(line.name);
    const stop = x(line.curve[line.curve.length - 1].size);  // A slow one stops early.
    svg.append(
      shape("path", { stroke: line.colour, fill: "none",
        d: `M${stop + 2} ${end}L${stop + 16} ${at}` }),
      shape("text", { x: stop + 19, y: at + 4, class: line.kind === "ours" ? "tic" : "",
        "font-weight": line.kind === "mine" ? "bold" : "normal" },
      letters.length > room ? `${letters.slice(0, room - 1).join("")}…` : line.name));
  }
  return svg;
}
