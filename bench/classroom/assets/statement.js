// A problem's statement, from the Markdown that statements use. It may be a stranger's: its HTML
// stays text, and it can load or link to nothing but the problem's own attachments.
import { drawMaths } from "./maths.js";
import { make } from "./page.js";

/** @typedef {import("./api.js").Problem} Problem */

const ENTITIES = new Map(Object.entries(
  { lt: "<", gt: ">", amp: "&", quot: "\"", nbsp: "\xA0", le: "≤", ge: "≥" }));
const ITEM = /^ {0,3}(?:[-*+]|(\d+)[.)]) +/;
const FENCE = /^ {0,3}(`{3,}(?=[^`]*$)|~{3,})/;
const HEADING = /^#{1,6} +/;
const TABLE_RULE = /^(?=.*\|)(?=.*-)[-|: ]+$/;

/**
 * @param {Problem} problem
 * @param {string} name
 */
function addressOf(problem, name) {
  return `/api/attachments/${problem.name}/${encodeURIComponent(name)}`;
}

/**
 * @param {string[]} match
 * @param {Problem} problem
 */
function drawLink([, image, text, target], problem) {
  // LaTeX names a picture without its extension.
  const file = problem.attachments?.find((name) =>
    [name, name.replace(/\.\w+$/, "")].includes(target.replace(/^\.\//, "")));
  if (!file) return make("span", {}, ...inline(text, problem), ` (${target})`);
  const address = addressOf(problem, file);
  return image && /\.(png|jpe?g|gif|webp)$/i.test(file) ? make("img", { src: address, alt: text }) :
    make("a", { href: address, download: file }, text || file);
}

/** @type {[RegExp, (match: string[], problem: Problem) => Node | string][]} */
const SPANS = [
  [/\\([!-/:-@[-`{-~])/y, (match) => match[1]],
  [/(`{1,3})([^]+?)\1/y, (match) => make("code", {}, match[2])],
  [/\${2,3}([^$]+)\${2,3}/y, (match) => make("span", { class: "apart" }, drawMaths(match[1]))],
  [/\$((?:\\[^]|[^$\\])+)\$(?!\d)/y, (match) => drawMaths(match[1])],
  [/(!?)\[([^[\]]*)\]\(([^\s()]+)[^()]*\)/y, drawLink],
  [/<(https?:[^\s<>]+)>/y, (match) => match[1]],
  [/&#(\d{2,4});/y, (match) => String.fromCharCode(Number(match[1]))],
  [/&([a-z]+);/y, (match) => ENTITIES.get(match[1]) ?? match[0]],
  [/\*\*(?=\S)([^]+?)\*\*/y, (match, problem) => make("b", {}, ...inline(match[1], problem))],
  [/\*([^\s*][^*]*)\*(?!\w)/y, (match, problem) => make("i", {}, ...inline(match[1], problem))],
  [/\b_([^\s_][^_]*)_\b/y, (match, problem) => make("i", {}, ...inline(match[1], problem))],
  [/[^][^\\`$![<&*_]*/y, (match) => match[0]],
];

/**
 * @param {string} text
 * @param {Problem} problem
 * @returns {(Node | string)[]}
 */
function inline(text, problem) {
  const parts = document.createDocumentFragment();
  for (let at = 0; at < text.length;) {
    for (const [pattern, draw] of SPANS) {
      pattern.lastIndex = at;
      const match = pattern.exec(text);
      if (!match) continue;
      at += match[0].length;
      parts.append(draw(match, problem));
      break;
    }
  }
  return [parts];
}

/**
 * Removes the first line, and those after it until one `ends` them.
 * @param {string[]} lines
 * @param {(line: string, at: number) => boolean} ends
 */
function takeLines(lines, ends) {
  const end = lines.findIndex((line, at) => at > 0 && ends(line, at));
  return lines.splice(0, end < 0 ? lines.length : end);
}

/**
 * @param {string[]} rows
 * @param {Problem} problem
 */
function drawTable(rows, problem) {
  // A bar within maths or code does not end a cell.
  const cells = (/** @type {string} */ row) => row.trim().replace(/^\|/, "")
    .match(/(?:\\.|`[^`]*`|\$[^$]*\$(?!\d)|[^|])+|(?<=^|\|)(?=\|)/g) || [];
  return make("div", { class: "scrolls" }, make("table", {},
    ...rows.filter((_, at) => at !== 1).map((row, at) => make("tr", {},
      ...cells(row).map((cell) => make(at ? "td" : "th", {}, ...inline(cell, problem)))))));
}

/**
 * @param {string[]} lines
 * @param {Problem} problem
 * @param {number} depth
 */
function takeList(lines, problem, depth) {
  const start = (ITEM.exec(lines[0]) || [])[1];
  const list = make(start ? "ol" : "ul", { start });
  for (let item; (item = ITEM.exec(lines[0] || "")) && Boolean(item[1]) === Boolean(start);) {
    const indent = new RegExp(`^ {2,${Math.max(2, item[0].length)}}`);
    const [first, ...rest] = takeLines(lines, (line, at) => line !== "" && !indent.test(line) &&
      (lines[at - 1] === "" || [ITEM, FENCE, HEADING].some((each) => each.test(line))));
    const inner = [first.replace(ITEM, ""), ...rest.map((line) => line.replace(indent, ""))];
    list.append(make("li", {}, ...blocks(inner, problem, depth + 1)));
  }
  return list;
}

/**
 * @param {string[]} lines They are used up.
 * @param {Problem} problem
 * @returns {HTMLElement[]}
 */
function blocks(lines, problem, depth = 0) {
  const drawn = [];
  while (lines.length > 0) {
    const fence = (FENCE.exec(lines[0]) || [])[1];
    if (lines[0] === "") {
      lines.shift();
    } else if (fence) {
      const code = takeLines(lines, (line) => line.trim().startsWith(fence)).slice(1);
      lines.shift();
      drawn.push(make("pre", {}, code.join("\n")));
    } else if (lines[0].startsWith("    ")) {
      const code = takeLines(lines, (line) => !line.startsWith("    "));
      drawn.push(make("pre", {}, code.map((line) => line.slice(4)).join("\n")));
    } else if (HEADING.test(lines[0])) {
      drawn.push(make("h3", {}, ...inline((lines.shift() || "").replace(HEADING, ""), problem)));
    } else if (ITEM.test(lines[0]) && depth < 5) {
      drawn.push(takeList(lines, problem, depth));
    } else if (TABLE_RULE.test(lines[1] || "")) {
      drawn.push(drawTable(takeLines(lines, (line) => !line.includes("|")), problem));
    } else {
      const text = takeLines(lines, (line, at) => line === "" || FENCE.test(line) ||
        HEADING.test(line) || /^ *([-*]|1\.) /.test(line) || TABLE_RULE.test(lines[at + 1] || ""));
      drawn.push(make("p", {}, ...inline(text.join("\n"), problem)));
    }
  }
  return drawn;
}

/**
 * @param {string} text
 * @param {Problem} problem
 */
export function drawMarkdown(text, problem) {
  return blocks(text.split("\n").map((line) => line.trimEnd()), problem);
}

/** @param {Problem} problem */
export function drawStatement(problem) {
  const { statement, interactive, folder, attachments = [] } = problem;
  const parts = drawMarkdown(statement, problem);
  if (!interactive && !folder) {
    parts.push(make("p", {}, "Here you may use either the console or the original files."));
  }
  if (attachments.length === 0) return parts;
  return [...parts, make("h3", {}, "Attachments"), make("ul", {}, ...attachments.map((name) =>
    make("li", {}, make("a", { href: addressOf(problem, name), download: name }, name))))];
}
