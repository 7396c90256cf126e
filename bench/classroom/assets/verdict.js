// A submission's verdict, with the judge's findings.
import { stateOf, toneOf } from "./attempts.js";
import { make, sentence } from "./page.js";

/** @typedef {import("./api.js").Submission} Submission */
/** @typedef {(submission: Submission, line?: number) => void} Edit Opens it in the editor. */

const LABEL_COLUMNS = 12;  // Of each line of the judge's feedback.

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
    ` On the largest secrets it took ${mean.toFixed(1)} queries on average, and ${worst} at worst.` :
    "";
  return [
    make("h2", { class: toneOf(submission) }, headline),
    make("p", {}, `Score ${score} of 100, with ${passed} of ${tests} tests passed.${queries}`),
    make("dl", { class: "feedback" }, ...findings.flatMap((line) => [
      make("dt", {}, line.slice(0, LABEL_COLUMNS)), make("dd", {}, line.slice(LABEL_COLUMNS))]))];
}
