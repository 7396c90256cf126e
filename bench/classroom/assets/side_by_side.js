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
 * @param {string} problem
 * @param {() => void} another
 */
function drawSide(side, { letter, tone, rung }, problem, another) {
  const { alias, language, source, curve, scope } = side;
  const next = make("button", { type: "button" }, "Another");
  next.addEventListener("click", another);
  return make("section", { class: tone },
    make("h2", {}, make("span", { class: "letter" }, letter),
      ` ${alias}, ${language}: ${amount(last(curve).value, scope)} at `,
      sizeIs(last(curve).size, problemNamed(problem)), rung.attempts.length > 1 ? next : ""),
    make("pre", {}, ...source.trimEnd().split("\n")
      .map((line) => make("span", {}, `${line}\n`))));
}

/**
 * Much of a starter or a lab file is ours, and the same for everyone.
 * @param {Element} listing
 */
function scrollToOwnPart(listing) {
  const opening = Array.from(listing.querySelectorAll("span"))
    .find((line) => /^\w.*\b(solve|play)\([^;]*$/.test(line.innerText));
  if (opening) listing.scrollTop = opening.offsetTop - listing.clientHeight / 5;
}

/**
 * Each group is first shown by the program whose curve stands for it.
 * @param {Group[]} groups Two.
 * @param {import("./api.js").Board} board
 */
export function showSideBySide(groups, { problem, round }) {
  const places = groups.map(({ rung }) => Math.floor(rung.attempts.length / 2));
  const show = () => attempt("side-by-side", async () => {
    const ids = groups.map(({ rung }, at) => rung.attempts[places[at]]);
    /** @type {Pair} */
    const pair = await ask(`/api/side-by-side?one=${ids[0]}&other=${ids[1]}`,
      localStorage.getItem(TEACHER));
    // Beside a board of names, a lasting alias would be given away.
    for (const side of round.aliases ? [] : [pair.slower, pair.faster]) {
      const at = ids.indexOf(side.id);
      side.alias = `Student ${groups[at].letter}${places[at] + 1}`;
    }
    byId("gap").replaceChildren(...drawGap(pair, problemNamed(problem)));
    byId("sides").replaceChildren(...[pair.slower, pair.faster].map((side) => {
      const at = ids.indexOf(side.id);
      return drawSide(side, groups[at], problem, () => {
        places[at] = (places[at] + 1) % groups[at].rung.attempts.length;
        show();
      });
    }));
    byId("sides").querySelectorAll("pre").forEach(scrollToOwnPart);
  });
  for (const id of ["gap", "sides"]) byId(id).replaceChildren();
  /** @type {any} */ (byId("side-by-side")).showModal();
  return show();
}
