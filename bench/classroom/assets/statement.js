// A problem's statement, from the little Markdown that statements use.
import { make } from "./page.js";

/** @param {string} text */
function inline(text) {
  return text.replace(/<(http[^>]+)>/g, "$1").split(/(`[^`]+`|\*\*[^*]+\*\*|\*[^*]+\*)/)
    .map((part, at) => {
      if (at % 2 === 0) return part;
      if (part.startsWith("**")) return make("b", {}, part.slice(2, -2));
      return make(part.startsWith("`") ? "code" : "i", {}, part.slice(1, -1));
    });
}

/** @param {string} text */
function block(text) {
  const item = /^(?:-|\d+\.) /m;
  if (text.startsWith("#")) return make("h3", {}, ...inline(text.replace(/^#+ /, "")));
  if (text.startsWith("```")) return make("pre", {}, text.split("\n").slice(1, -1).join("\n"));
  if (text.search(item) === 0) {
    return make(text.startsWith("-") ? "ul" : "ol", {},
      ...text.split(item).slice(1).map((each) => make("li", {}, ...inline(each))));
  }
  if (!text.startsWith("|")) return make("p", {}, ...inline(text));
  const rows = text.split("\n").filter((_, at) => at !== 1).map((row, at) => make("tr", {},
    ...row.split("|").slice(1, -1).map((cell) => make(at ? "td" : "th", {}, ...inline(cell)))));
  return make("div", { class: "scrolls" }, make("table", {}, ...rows));
}

/** @param {import("./api.js").Problem} problem */
export function drawStatement({ statement, interactive }) {
  const parts = statement.trim().split(/\n\n+/).map(block);
  if (interactive) return parts;
  return [...parts, make("p", {}, "Here you may use either the console or the original files.")];
}
