// Two groups' programs on the projector, under aliases, with the counts that explain the gap.
import { ask, problemNamed, TEACHER } from "./api.js";
import { amount, drawCounts, drawWhy, last, leadOf, SCOPE_TITLES, sizeIs } from "./figures.js";
import { attempt, byId, make } from "./page.js";

/**
 * @typedef {{letter: string, tone: string, rung: import("./api.js").Rung}} Group
 * @typedef {{id: number, alias: string, language: string, source: string, scope: string,
 *   curve: import("./api.js").Curve}} Side
 * @typedef {{slower: Side, faster: Side, why: import("./api.js").Why | null}} Pair
 */

/**
 * @param {Pair} pair
 * @param {import("./api.js").Problem} [problem]
 */
function drawGap({ slower, faster, why }, problem) {
  const { scope } = slower;
  if (scope !== faster.scope) {
    return [make("p", {}, "One is timed as a function, and the other from its start to its exit, " +
      "so their figures cannot be compared.")];
  }
  const lead = make("p", {},
    make("b", {}, `${faster.alias} ${leadOf(faster.curve, slower.curve, scope, problem)}.`));
  if (why) {
    const [reason, counts] = drawWhy(why, [slower.alias, faster.alias], problem);
    return [make("div", {}, lead, reason), counts];
  }
  const valueAt = (/** @type {Side} */ { curve }, /** @type {number} */ wanted) =>
    curve.filter(({ size }) => size === wanted).map(({ value }) => amount(value, scope)).join("");
  const uncounted = scope === "queries" ? "" : make("p", {},
    [slower, faster].some(({ language }) => language === "Python") ? "Python cannot be counted." :
      "There are no counts yet. They are made while nothing is being judged, and need Valgrind.");
  return [make("div", {}, lead, uncounted),
    drawCounts([SCOPE_TITLES[scope], slower.alias, faster.alias],
      slower.curve.slice(-4).map(({ size }) =>
        ({ cells: [sizeIs(size, problem), valueAt(slower, size), valueAt(faster, size)] })))];
}

/**
 * @param {Side} side
 * @param {Group} group
 * @param {() => void} another
 */
function drawSide({ alias, language, source, curve, scope }, { letter, tone, rung }, another) {
  const next = make("button", { type: "button" }, "Another of this group");
  next.addEventListener("click", another);
  return make("section", { class: tone },
    make("h2", {}, make("span", { class: "letter" }, letter),
      ` ${alias}, ${language}: ${amount(last(curve).value, scope)} `,
      rung.attempts.length > 1 ? next : ""),
    make("pre", {}, ...source.split("\n").map((line) => make("span", {}, `${line}\n`))));
}

/**
 * A lab file is mostly ours. The student's part follows our last typedef.
 * @param {Element} listing
 */
function scrollToOwnPart(listing) {
  const lines = Array.from(listing.querySelectorAll("span"));
  const solves = lines.findIndex((line) => /^\S.*\b(solve|play)\(/.test(line.innerText));
  const ours = lines.slice(0, Math.max(solves, 0)).reverse()
    .find((line) => /^(typedef|#include|using) /.test(line.innerText));
  if (ours) listing.scrollTop = ours.offsetTop + ours.offsetHeight;
}

/**
 * Each group is first shown by the program whose curve stands for it.
 * @param {Group[]} groups Two.
 * @param {string} problem
 */
export function showSideBySide(groups, problem) {
  const places = groups.map(({ rung }) => Math.floor(rung.attempts.length / 2));
  const show = () => attempt("side-by-side", async () => {
    const ids = groups.map(({ rung: { attempts } }, at) => attempts[places[at] % attempts.length]);
    /** @type {Pair} */
    const pair = await ask(`/api/side-by-side?one=${ids[0]}&other=${ids[1]}`,
      localStorage.getItem(TEACHER));
    byId("gap").replaceChildren(...drawGap(pair, problemNamed(problem)));
    byId("sides").replaceChildren(...[pair.slower, pair.faster].map((side) => {
      const at = ids.indexOf(side.id);
      return drawSide(side, groups[at], () => {
        ++places[at];
        show();
      });
    }));
    byId("sides").querySelectorAll("pre").forEach(scrollToOwnPart);
  });
  for (const id of ["gap", "sides"]) byId(id).replaceChildren();
  /** @type {any} */ (byId("side-by-side")).showModal();
  return show();
}
