// A submission's verdict, with the judge's findings.
import { stateOf, toneOf } from "./attempts.js";
import { splitAtLines } from "./named_lines.js";
import { make, sentence } from "./page.js";

/** @typedef {import("./api.js").Submission} Submission */
/** @typedef {(submission: Submission, line?: number) => void} Edit Opens it in the editor. */

const LABEL_COLUMNS = 12;  // Of each line of the judge's feedback.

/**
 * @param {string[]} findings
 * @param {Submission} submission
 * @param {Edit} [edit]
 */
function drawFindings(findings, submission, edit) {
  const lastLine = submission.source.split(/\r\n?|\n/).length;
  /** @param {{text: string, line?: number}} piece */
  const draw = ({ text, line }) => {
    if (!edit || !line) return text;
    const link = make("button", { type: "button", class: "line-link" }, text);
    // A compiler that runs off the end names the line after it.
    link.addEventListener("click", () => edit(submission, Math.min(line, lastLine)));
    return link;
  };
  let topic = "";  // Only its first line has the label.
  return findings.flatMap((finding) => {
    const label = finding.slice(0, LABEL_COLUMNS);
    topic = label.trim() || topic;
    const pieces = splitAtLines(submission.verdict, topic, finding.slice(LABEL_COLUMNS));
    return [make("dt", {}, label), make("dd", {}, ...pieces.map(draw))];
  });
}

/**
 * @param {Submission} submission
 * @param {Edit} [edit]
 */
export function drawVerdict(submission, edit) {
  if (submission.state !== "done") {
    const heading = make("h2", {}, `Handed in, and ${stateOf(submission)}`);
    if (submission.state !== "set_aside") return [heading];
    return [heading, make("p", {}, submission.trouble ? sentence(submission.trouble) :
      "It cannot be marked for now, which is not its fault. It is kept, and the teacher is told.")];
  }
  const [headline, ...findings] = submission.feedback.trimEnd().split("\n");
  const { score, passed, tests, mean_queries: mean, worst_queries: worst } = submission;
  // A wrong strategy's figures are of smaller secrets, and cannot be set beside a right one's.
  const queries = mean && submission.verdict === "AC" ?
    ` On the largest secrets it took ${mean.toFixed(1)} queries on average, ` +
    `and ${worst} at worst.` : "";
  return [
    make("h2", { class: toneOf(submission) }, headline),
    make("p", {}, `Score ${score} of 100, with ${passed} of ${tests} tests passed.${queries}`),
    make("dl", { class: "feedback" }, ...drawFindings(findings, submission, edit))];
}
