// Curves against size. The browser draws them, and not gnuplot: they must fit a phone, and drawing
// on the server would disturb the timing.
import { amount, last, SCOPE_TITLES } from "./figures.js";

export const NO_CURVES = "This problem's tests have no sizes, so it has no curves.";

/**
 * A curve. Its `look` is the classes that draw it.
 * @typedef {{name: string, curve: import("./api.js").Curve, look: string, pick?: () => void}} Line
 */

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
  for (let power = -10; power < 10; ++power) {
    for (const digit of most / least > 50 ? [1] : [1, 2, 5]) tics.push(digit * 10 ** power);
  }
  return tics.filter((_, at) => tics[at + 1] > least && tics[at - 1] < most);
}

/**
 * Moves labels apart, keeping their order.
 * @param {number[]} ends Ascending.
 * @param {number} step
 * @param {number} bottom
 */
function spread(ends, step, bottom) {
  let free = -step / 3;
  const pushedDown = ends.map((end) => free = Math.max(end, free + step));
  free = bottom + step;
  return pushedDown.reverse().map((y) => free = Math.min(y, free - step)).reverse();
}

/**
 * A name and the value at which its curve ends. Only the name is ever cut.
 * @param {Line} line
 * @param {string} scope
 * @param {number} largest Size.
 * @param {number} room In letters.
 */
function labelOf({ name, curve }, scope, largest, room) {
  const end = last(curve);
  const value = amount(end.value, scope) +
    (end.size < largest ? ` at ${end.size.toLocaleString("en")}` : "");
  const letters = Array.from(name);
  const most = Math.min(Math.max(room - value.length - 2, 14), 18);
  return `${letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : name}: ${value}`;
}

/**
 * Later lines lie on top. It grows taller than `height` if the labels need that.
 * @param {{scope: string, sizeName?: string, lines: Line[], width: number, height: number,
 *   font?: number}} chart
 */
export function drawChart({ scope, sizeName = "size", lines, width, height, font = 13 }) {
  const [letter, step] = [0.62 * font, 1.15 * font];
  height = Math.max(height, (lines.length + 3) * step);
  const points = lines.flatMap((line) => line.curve);
  const sizes = Array.from(new Set(points.map((point) => point.size)));
  const labels = lines.map((line) =>
    labelOf(line, scope, Math.max(...sizes), Math.floor(0.46 * width / letter)));
  const right = width - 20 - letter * Math.max(...labels.map((label) => label.length));
  const [left, bottom] = [(scope === "queries" ? 4.5 : 6.5) * letter, height - 2.6 * font];
  const tics = ticsFor(points.map((point) => point.value));
  const x = scale(sizes, left, right);
  const y = scale(tics, bottom, font / 2);

  const svg = shape("svg", { class: "chart", width, height, "font-size": font, role: "img",
    overflow: "visible",
    "aria-label": `${SCOPE_TITLES[scope]}, against ${sizeName}. ${labels.join("; ")}` });
  const tic = (/** @type {string} */ text, /** @type {Record<string, string | number>} */ place) =>
    shape("text", { class: "tic", "text-anchor": "middle", ...place }, text);
  let free = Infinity;  // Not every tic has room for its label.
  for (const value of tics) {
    svg.append(shape("path", { class: "grid", d: `M${left} ${y(value)}H${right}` }));
    if (y(value) + font > free) continue;
    free = y(value);
    svg.append(tic(scope === "queries" ? String(value) : amount(value, scope),
      { x: left - 6, y: y(value) + font / 3, "text-anchor": "end" }));
  }
  free = Infinity;
  for (const size of sizes.sort((a, b) => b - a)) {
    svg.append(shape("path", { class: "grid", d: `M${x(size)} ${font / 2}V${bottom}` }));
    const text = size.toLocaleString("en");
    if (x(size) + letter * (text.length + 1) / 2 > free) continue;
    free = x(size) - letter * text.length / 2;
    svg.append(tic(text, { x: x(size), y: bottom + 1.2 * font }));
  }
  svg.append(tic(`${sizeName}; both axes are logarithmic`, { x: width / 2, y: height - font / 4 }));

  const endOf = (/** @type {Line} */ line) => y(last(line.curve).value);
  // The labels of those that stop early go on top, where their leaders cross no other curve's end.
  const wishOf = (/** @type {Line} */ line) =>
    last(line.curve).size < sizes[0] ? Math.min(...lines.map(endOf)) - 2 * step : endOf(line);
  const downwards = [...lines]
    .sort((one, other) => wishOf(one) - wishOf(other) || endOf(one) - endOf(other));
  const places = spread(downwards.map(wishOf), step, bottom);
  lines.forEach((line, at) => {
    const stop = x(last(line.curve).size);  // A slow one stops early.
    const place = places[downwards.indexOf(line)];
    const drawn = shape("g", { class: `line ${line.look}` },
      shape("title", {}, line.name),
      shape("polyline",
        { points: line.curve.map((point) => `${x(point.size)},${y(point.value)}`).join(" ") }),
      shape("circle", { cx: stop, cy: endOf(line), r: 3 }),
      shape("path", { d: `M${stop + 4} ${endOf(line)}L${right + 15} ${place}` }),
      shape("text", { x: right + 18, y: place + font / 3 }, labels[at]));
    if (line.pick) drawn.addEventListener("click", line.pick);
    svg.append(drawn);
  });
  return svg;
}
