// The lines of a program that the judge's feedback names, and where they are after an edit.

// The judge calls every source "program". In turn: g++ and gcc, fpc, Python, a Pascal backtrace.
const BY_A_TOOL = [/\bprogram\.(?:cpp|c):(\d+)(?::\d+)?/, /\bprogram\.pas\((\d+)(?:,\d+)?\)/,
  /File "program\.py", line (\d+)/, /\bline (\d+) of program\.pas/];
// Not a line of another file, or of the input or the output.
const BY_THE_JUDGE = [/(?<!put, )\bline (\d+)\b(?! of )/];
// A folder's checker may speak of the output's lines. The judge quotes the code after the number.
const WITH_ITS_CODE = [/\bline (\d+)(?= \()/];

/**
 * @param {string | null} verdict
 * @param {string} topic The finding's label.
 * @param {string} finding
 * @returns {{text: string, line?: number}[]} Together, their texts are the finding.
 */
export function splitAtLines(verdict, topic, finding) {
  // The other topics quote inputs and outputs.
  const patterns = { why: verdict === "WA" ? WITH_ITS_CODE : BY_THE_JUDGE, warning: BY_THE_JUDGE,
    note: BY_THE_JUDGE, compiler: BY_A_TOOL, stderr: BY_A_TOOL }[topic];
  if (!patterns) return [{ text: finding }];
  const anyOf = RegExp(patterns.map((each) => each.source).join("|"), "g");
  const pieces = [];
  let done = 0;
  for (const match of finding.matchAll(anyOf)) {
    pieces.push({ text: finding.slice(done, match.index) },
      { text: match[0], line: Number(match.slice(1).find(Boolean)) });
    done = (match.index || 0) + match[0].length;
  }
  return [...pieces, { text: finding.slice(done) }];
}

/**
 * @param {number} line Of `before`, from 1.
 * @param {string} before
 * @param {string} after
 * @returns {{line: number, edited: boolean} | undefined} None if the two have too little in common.
 */
export function followLine(line, before, after) {
  const [old, now] = [before, after].map((text) => text.split(/\r\n?|\n/).map((one) => one.trim()));
  if (old.slice(0, line).every((text, at) => text === now[at])) return { line, edited: false };

  // A line that each text has exactly once shows how far the lines round it have moved.
  const isOnce = (/** @type {string[]} */ lines, /** @type {string} */ text) =>
    lines.includes(text) && lines.indexOf(text) === lines.lastIndexOf(text);
  const anchors = old.flatMap((text, at) => text && isOnce(old, text) && isOnce(now, text) ?
    [{ away: Math.abs(at + 1 - line), shift: now.indexOf(text) - at }] : []);
  if (anchors.length * 2 < old.filter((text) => text && isOnce(old, text)).length) return undefined;
  const guesses = anchors.sort((a, b) => a.away - b.away).map(({ shift }) => line + shift);
  const same = guesses.find((guess) => now[guess - 1] === old[line - 1]);
  if (same) return { line: same, edited: false };
  return { line: Math.max(1, Math.min(guesses[0] ?? line, now.length)), edited: true };
}
