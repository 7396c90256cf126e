// The TeX of a contest's statement, as plain text with raised and lowered parts. A command that is
// not listed shows as its name, which suits \log and \max.
import { make } from "./page.js";

const SIGNS = new Map(Object.entries({
  le: "≤", leq: "≤", leqslant: "≤", ge: "≥", geq: "≥", geqslant: "≥", ne: "≠", neq: "≠", lt: "<",
  gt: ">", approx: "≈", equiv: "≡", in: "∈", notin: "∉", subset: "⊂", subseteq: "⊆", cup: "∪",
  cap: "∩", times: "×", cdot: "·", div: "÷", pm: "±", oplus: "⊕", land: "∧", wedge: "∧", lor: "∨",
  vee: "∨", to: "→", rightarrow: "→", leftarrow: "←", Rightarrow: "⇒", mid: "|", bmod: "mod",
}).map(([name, sign]) => [name, ` ${sign} `]));
const SYMBOLS = new Map(Object.entries({
  ldots: "…", dots: "…", cdots: "⋯", vdots: "⋮", sum: "∑", prod: "∏", infty: "∞", circ: "∘",
  lfloor: "⌊", rfloor: "⌋", lceil: "⌈", rceil: "⌉", langle: "⟨", rangle: "⟩", lvert: "|",
  rvert: "|", neg: "¬", emptyset: "∅", forall: "∀", exists: "∃", prime: "′", ell: "ℓ", alpha: "α",
  beta: "β", gamma: "γ", delta: "δ", Delta: "Δ", epsilon: "ε", varepsilon: "ε", theta: "θ",
  Theta: "Θ", lambda: "λ", mu: "μ", pi: "π", sigma: "σ", Sigma: "Σ", phi: "φ", omega: "ω",
  Omega: "Ω", quad: " ", qquad: " ", ",": "\u202F", ";": " ", ":": " ", "!": "", "\\": "; ",
}));
const SILENT = /^(left|right|[bB]igg?[lr]?|limits|displaystyle|text\w*|math\w+|mbox|operatorname)$/;
const MAX_DEPTH = 20;

/**
 * Takes one sign, command or {group} off the end of `tokens`, which are in reverse.
 * @param {string[]} tokens
 * @param {number} depth
 * @returns {(Node | string)[]}
 */
function take(tokens, depth) {
  const token = tokens.pop() || "";
  if (depth > MAX_DEPTH) return [token];
  const next = () => {
    while (tokens[tokens.length - 1] === " ") tokens.pop();
    return take(tokens, depth + 1);
  };
  const bracketed = () => {
    const part = make("span", {}, ...next());
    return /^\w+$/.test(part.textContent || "") ? [part] : ["(", part, ")"];
  };
  if (token === "{") {
    const group = make("span", {});
    while (tokens.length && tokens[tokens.length - 1] !== "}") {
      group.append(...take(tokens, depth + 1));
    }
    tokens.pop();
    return [group];
  }
  if (token === "^" || token === "_") return [make(token === "^" ? "sup" : "sub", {}, ...next())];
  if (!token.startsWith("\\")) return [token === "~" || token === "&" ? " " : token];
  const name = token.slice(1);
  if (/^[dt]?frac$/.test(name)) return [...bracketed(), "/", ...bracketed()];
  if (name === "binom") return ["C(", ...next(), ", ", ...next(), ")"];
  if (name === "sqrt") return ["√", ...bracketed()];
  if (name === "pmod") return [" (mod ", ...next(), ")"];
  if (name === "begin" || name === "end") return next().slice(1);
  return SILENT.test(name) ? [] : [SIGNS.get(name) ?? SYMBOLS.get(name) ?? name];
}

/** @param {string} tex */
export function drawMaths(tex) {
  const tokens = (`{${tex}}`.match(/\\[a-zA-Z]+|\\?[^]/gu) || []).reverse();
  const maths = make("span", { class: "maths" });
  while (tokens.length) maths.append(...take(tokens, 0));
  return maths;
}
