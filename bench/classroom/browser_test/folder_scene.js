// A problem folder is served, and is gone the week after.
"use strict";

const assert = require("assert").strict;
const fs = require("fs");
const path = require("path");

const EXAMPLE = path.join(__dirname, "../../../approaches/examples/inversions");
const STRANGERS_TEXT = String.raw`
## Notes
<script>alert(1)</script> <img src=x onerror=alert(1)> ![away](http://127.0.0.1:1/a.png)
- Each $a_i \le 10^{9}$, in the list a_list_of_numbers.
  1. A *nested* item, at \$5.

Group | Limit
--- | ---
1 | $|a_i| \leq \frac{n + 1}{2}$

~~~
first

*second*
~~~
`;

/**
 * @param {import("./person.js").Person} person
 * @param {import("../load/server.js").Server} server
 * @param {string[]} flags
 */
async function restart(person, server, flags) {
  server.flags = flags;
  await person.visit("about:blank");
  await server.stop();
  await server.start();
}

/**
 * @param {import("./person.js").Person} person
 * @param {import("../load/server.js").Server} server
 * @param {string} scratch
 */
async function serveAFolder(person, server, scratch) {
  const { url, teacher_url: link } = server.addresses;
  const folder = path.join(scratch, "inversions");
  const model = fs.readFileSync(path.join(EXAMPLE, "submissions/accepted/merge_sort.cpp"), "utf8");
  fs.cpSync(EXAMPLE, folder, { recursive: true });
  fs.appendFileSync(path.join(folder, "statement/problem.en.md"), STRANGERS_TEXT);
  await server.ask("/api/round", link.split("#")[1], { problem: "", hold_back: false });
  await restart(person, server, ["--problem", folder]);

  await person.visit(url);
  await person.sees("#statement h3", "Counting inversions");
  await person.sees("#statement", "<script>alert(1)</script>");
  await person.sees("#statement li sup", "9");
  await person.sees("#statement li li", "A nested item, at $5.");
  await person.sees("#statement td .maths", "(n + 1)/2");
  await person.sees("#statement pre", "first\n\n*second*");
  await person.look("folder-statement");
  await person.click("#starter");
  await person.sees("#source", "int main");
  await person.fill({ "#source": model });
  await person.click("#send");
  await person.sees("#attempt", "AC, accepted");
  await person.sees("#attempt .chart", "every_pair.cpp");
  await person.look("folder");

  await person.visit(link);
  await person.sees("#folders", "inversions has 1 s");
  await person.look("folder-teacher");
  await person.choose("#problem", "inversions");
  await person.sees("#saved", "Saved.");
  await person.click("#hold_back");
  await person.sees("#held", "this problem");
  await person.visit(`${url}/board`);
  await person.sees("#plots .chart", "merge_sort.cpp");
  await person.look("folder-board");

  await restart(person, server, []);
  await person.visit(`${url}/board?table#inversions`);
  await person.sees("#status", "not served now");
  await person.sees("#standings", "AC 100");
  await person.click("#view");
  await person.sees("#standings", "1 student");
  assert.doesNotMatch(await person.text("#showing"), /merge_sort/);
  await person.look("folder-gone");
  await person.visit(url);
  await person.sees("#attempts", "inversions");
  await person.click("#attempts a");
  await person.sees("#attempt", "AC, accepted");
  console.log("ok: a folder is served, and its marks outlive it");
}

module.exports = { serveAFolder };
