// The server's routes, and the shapes of what they give.

/**
 * @typedef {{seconds: number, memory_mb: number, stack_mb: number, size: number}} Terms
 * @typedef {{problem: string, terms: Terms, open: boolean, joining: boolean, aliases: boolean,
 *   hold_back: boolean, held_back: string[]}} Round
 * @typedef {{name: string, summary: string, statement: string, interactive: boolean,
 *   size_name: string, max_size: number, typed_sample: string, approaches: {name: string}[],
 *   terms: Terms, variant?: boolean, folder?: boolean, has_lab?: boolean, attachments?: string[],
 *   translations: {language: string, name: string, statement: string}[]
 * }} Problem
 * @typedef {{size: number, value: number}[]} Curve
 * @typedef {{id: number, student_id: number, problem: string, submitted_at: string, state: string,
 *   queue_place?: number, verdict: string | null, score: number}} Attempt
 * @typedef {{size: number, cause: string,
 *   counts: {key: string, name: string, slower: number, faster: number}[]}} Why
 * @typedef {{held_back: boolean, hints: string[], level_with?: string[], classmates?: number,
 *   lowest?: boolean, grows_like?: string, next?: string, why?: Why | null, write_up?: string
 * }} Coach
 * @typedef {{scope: string, curve?: Curve, reason?: string, ours: Record<string, Curve>,
 *   attempts: {id: number, number: number, curve: Curve}[]}} Timing
 * @typedef {Attempt & {student: string, file_name: string, source: string, feedback: string,
 *   conditions: string, passed: number, tests: number, mean_queries?: number,
 *   worst_queries?: number, awaits_timing?: boolean, awaits_counts?: boolean, terms: Terms,
 *   trouble?: string, earlier: {verdict: string, score: number, terms: Terms}[],
 *   timing?: Timing, coach?: Coach}} Submission
 * @typedef {{mean: number, worst: number, adversary: number | null}} Queries
 * @typedef {{name: string, solved: string[], id?: number, place?: number, verdict?: string,
 *   score?: number, queries?: Queries, awaits_timing?: boolean, scope?: string, curve?: Curve,
 *   time?: string, time_place?: string}} BoardRow
 * @typedef {{attempts: number[], ours: string[], curve: Curve, grows_like: string}} Rung
 * @typedef {{scope: string, ours: Record<string, Curve>, in_turns: boolean, top_size: number,
 *   ladder: Rung[]}} Plot
 * @typedef {{url: string, code: string, round: Round, problem: string, waiting: number,
 *   gone: string[], rows: BoardRow[], plots: Plot[]}} Board
 */

// Where the browser keeps each kind of token.
export const STUDENT = "digitlab-token";
export const TEACHER = "digitlab-teacher-key";
export const VIEWER = "digitlab-code";

export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {number} status
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** @param {unknown} error */
export function isShutOut(error) {
  return error instanceof Refusal && (error.status === 401 || error.status === 403);
}

/**
 * @param {string} path
 * @param {string | null} token
 * @param {object} [body] With one, it is a POST.
 */
export async function send(path, token, body) {
  const abort = new AbortController();
  setTimeout(() => abort.abort(), 45000);
  const response = await fetch(path, {
    method: body ? "POST" : "GET",
    headers: token ? { Authorization: `Bearer ${encodeURIComponent(token)}` } : {},
    body: JSON.stringify(body),
    signal: abort.signal,
  }).catch(() => {
    throw new Error("the teacher's computer does not answer");
  });
  if (!response.ok) throw new Refusal((await response.json()).error, response.status);
  return response;
}

/**
 * @param {string} path
 * @param {string | null} token
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function ask(path, token, body) {
  return (await send(path, token, body)).json();
}

/** @type {Problem[]} Empty until loadProblems(). */
export const problems = [];

const STALE_MILLISECONDS = 20000;  // The server may have been started again, with other folders.
const loaded = { stamp: "", time: 0 };

/** @param {Round} [round] A statement has its subtasks and its limits. */
export async function loadProblems(round) {
  const stamp = JSON.stringify(round) || "";
  if (stamp === loaded.stamp && Date.now() < loaded.time + STALE_MILLISECONDS) return;
  // The teacher is told of the approaches that are held back.
  const fresh = await ask("/api/problems", localStorage.getItem(TEACHER));
  problems.splice(0, problems.length, ...fresh);
  Object.assign(loaded, { stamp, time: Date.now() });
}

/**
 * @param {string} name
 * @returns {Problem | undefined} None for a folder that is no longer served.
 */
export function problemNamed(name) {
  return problems.find((problem) => problem.name === name);
}

/**
 * Whether it has steps and a write-up.
 * @param {Problem} [problem]
 */
export function isOurs(problem) {
  return Boolean(problem && !problem.variant && !problem.folder);
}
