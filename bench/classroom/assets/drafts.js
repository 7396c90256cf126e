// A student's drafts in this browser: one for each problem, and the last few that were replaced.
import { forget, hasUnsavedUnder, keysUnder, recall, remember } from "./storage.js";

/** @typedef {{file_name: string, source: string}} Program */
/** @typedef {Program & {kept_at: number}} EarlierDraft */

const MAX_EARLIER = 10;
// Drafts were once kept without an owner, beside the name of the last student to join.
const UNOWNED = "digitlab-draft-";
const LAST_NAME = "digitlab-name";

/** @param {string} key */
function parsed(key) {
  try {
    return JSON.parse(recall(key) || "null");
  } catch (damaged) {
    return null;
  }
}

/**
 * @param {any} value
 * @returns {value is Program}
 */
const isProgram = (value) =>
  typeof value?.file_name === "string" && typeof value.source === "string";

export class Drafts {
  /**
   * Anyone may type a name, but only the teacher can give an alias back, by letting them rejoin.
   * @param {{name: string, alias: string}} student
   */
  constructor({ name, alias }) {
    this.alias = alias;
    this.prefix = `digitlab-drafts/${alias}/`;
    if ((recall(LAST_NAME) ?? name) === name) this.adoptUnowned();
  }

  adoptUnowned() {
    for (const key of keysUnder(UNOWNED)) {
      const problem = key.slice(UNOWNED.length);
      const program = parsed(key);
      if (isProgram(program)) {
        this.keepEarlier(problem, this.read(problem));
        this.write(problem, program);
      }
      if (!this.hasUnsaved()) forget(key);
    }
    if (!this.hasUnsaved()) forget(LAST_NAME);
  }

  /**
   * @param {string} problem
   * @returns {Program | undefined}
   */
  read(problem) {
    const program = parsed(`${this.prefix}now/${problem}`);
    return isProgram(program) ? program : undefined;
  }

  /**
   * @param {string} problem
   * @param {Program} program
   */
  write(problem, { file_name: name, source }) {
    remember(`${this.prefix}now/${problem}`, JSON.stringify({ file_name: name, source }));
  }

  /**
   * @param {string} problem
   * @returns {EarlierDraft[]} The newest first.
   */
  earlier(problem) {
    const programs = parsed(`${this.prefix}earlier/${problem}`);
    return Array.isArray(programs) ? programs : [];
  }

  /**
   * @param {string} problem
   * @param {Program} [program]
   */
  keepEarlier(problem, program) {
    if (!program?.source.trim()) return;
    const others = this.earlier(problem).filter(({ source }) => source !== program.source);
    remember(`${this.prefix}earlier/${problem}`,
      JSON.stringify([{ ...program, kept_at: Date.now() }, ...others].slice(0, MAX_EARLIER)));
  }

  // Those that have a draft.
  problems() {
    const prefix = `${this.prefix}now/`;
    return keysUnder(prefix).map((key) => key.slice(prefix.length))
      .filter((problem) => this.read(problem)?.source.trim()).sort();
  }

  hasUnsaved() {
    return hasUnsavedUnder(this.prefix);
  }

  erase() {
    keysUnder(this.prefix).forEach(forget);
  }
}
