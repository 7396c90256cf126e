// How long a class waits for `judge`, and a student for `compare`, each against its yardstick.
//
//     node bench/cli/benchmarks/waiting_benchmark.js build/digitlab
"use strict";

const assert = require("assert").strict;
const os = require("os");
const { Scratch, approachText, median } = require("./scratch.js");

const STUDENTS = 30;
const LIBRARY = "#include <bits/stdc++.h>\n";
const scratch = new Scratch(process.argv[2]);

/** @param {() => void} work */
function secondsOf(work) {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

/**
 * The two take turns, after one run of the work that fills the cache.
 * @param {string} what
 * @param {number} turns
 * @param {() => void} work
 * @param {() => void} yardstick
 */
function race(what, turns, work, yardstick) {
  const cold = secondsOf(work);
  const pairs = Array.from({ length: turns }, () => [secondsOf(work), secondsOf(yardstick)]);
  const [own, other] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])).toFixed(1));
  const ratio = median(pairs.map((pair) => pair[0] / pair[1])).toFixed(2);
  console.log(`${what}: ${own} s against ${other} s, a ratio of ${ratio}; ` +
    `at first ${cold.toFixed(1)} s`);
}

function raceJudge() {
  const sources = ["pairs", "sort-fenwick", "merge-count", "buckets"]
    .map((name) => scratch.digitlab("export", "bosumflat", "--stdio", "--approach", name));
  for (let at = 0; at < STUDENTS; ++at) {
    const source = `${LIBRARY}${sources[at % sources.length]}int student_${at};\n`;
    scratch.write(`class/student-${at}.cpp`, source);
  }
  const judge = () => {
    /** @type {{verdict: string}[]} */
    const rows = JSON.parse(scratch.digitlab("judge", "bosumflat", "class", "--json"));
    assert.equal(rows.filter((row) => row.verdict === "AC").length, STUDENTS);
  };
  const compile = `mkdir -p plain && ls class | xargs -P ${os.cpus().length} -I{} ` +
    "g++ -O2 -static class/{} -o plain/{}.out";
  race(`judge on ${STUDENTS} programs, against g++ on every core`, 3, judge,
    () => scratch.run("sh", "-c", compile));
}

/**
 * @param {string} what
 * @param {string} opening
 */
function raceCompare(what, opening) {
  let edits = 0;
  const withNewFile = () => {
    scratch.write("mine.cc", `${opening}${approachText("sort_fenwick.cc")}int edit_${++edits};\n`);
    scratch.digitlab("compare", "bosumflat", "--approach", "mine.cc");
  };
  race(`compare with ${what}, against without`, 7, withNewFile,
    () => scratch.digitlab("compare", "bosumflat"));
}

raceJudge();
raceCompare("a new file", "");
raceCompare("a new file that includes bits/stdc++.h", LIBRARY);
