// The teacher's fields for the round's limits. A value that is refused stays in its field, beside
// the reason, until it is mended.
import { attempt, byId } from "./page.js";

const TERMS = /** @type {const} */ (["seconds", "memory_mb", "stack_mb", "size"]);

/** @type {Set<string>} The fields that hold something which the server has not accepted. */
const unsaved = new Set();

export const limitsAreSaved = () => unsaved.size === 0;
export const forgetTypedLimits = () => unsaved.clear();

/** @param {import("./api.js").Terms} terms */
export function showLimits(terms) {
  for (const name of TERMS) {
    const text = String(terms[name] || "");
    if (!unsaved.has(name) && byId(name).value !== text) byId(name).value = text;
  }
}

/**
 * Saves each limit once it has been typed.
 * @param {(change: object, accepted: () => void) => Promise<void>} changeRound
 * @returns {() => Promise<boolean>} Saves what is left, and says whether the fields are in force.
 */
export function saveLimitsWith(changeRound) {
  let edited = false;

  async function sendUnsaved() {
    const typed = [...unsaved].map((name) => [name, byId(name).value]);
    for (const [name] of typed) {
      const { labels, validationMessage: why } = byId(name);
      if (why) throw new Error(`${labels?.[0].textContent?.trim()}: ${why}`);
    }
    const terms = Object.fromEntries(typed.map(([name, text]) => [name, Number(text)]));
    await changeRound({ terms }, () => {
      for (const [name, text] of typed) if (byId(name).value === text) unsaved.delete(name);
    });
  }

  async function save() {
    edited = false;
    if (!limitsAreSaved()) await attempt("limits", sendUnsaved);
    return limitsAreSaved();
  }

  for (const name of TERMS) {
    byId(name).addEventListener("input", () => {
      unsaved.add(name);
      edited = true;
    });
    byId(name).addEventListener("change", () => {
      unsaved.add(name);
      save();
    });
    // Typing the same value again is no change, but it has cleared the reason.
    byId(name).addEventListener("blur", () => edited && save());
  }
  return save;
}
