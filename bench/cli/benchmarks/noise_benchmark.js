// How often `plot A B` calls the same code changed, and how often it finds a slow-down of 30%.
//
//     node bench/cli/benchmarks/noise_benchmark.js build/digitlab [PAIRS]
"use strict";

const { Scratch, approachText, median } = require("./scratch.js");

const scratch = new Scratch(process.argv[2]);
const pairs = Number(process.argv[3] ?? 20);

const ORIGINAL = approachText("pairs.cc");
// It takes N² steps, so solving the first √0.3 of the numbers again adds 30%.
const SLOWED = `${ORIGINAL.replace("Numbers solve(", "__attribute__((noipa)) Numbers Once(")}
Numbers solve(const Numbers& numbers) {
  Once(Numbers(numbers.begin(), numbers.begin() + numbers.size() * 548 / 1000));
  return Once(numbers);
}
`;
const COMPARE = ["compare", "bosumflat", "--size", "1000,2000,4000", "--approach"];

/**
 * @param {string} folder
 * @param {string} source
 */
function measure(folder, source) {
  scratch.write("mine.cc", source);
  scratch.digitlab(...COMPARE, "mine.cc", "--out", folder);
}

/**
 * @param {string} before
 * @param {string} after
 * @returns {{name: string, ratio: number, differs: boolean}[]}
 */
function ratios(before, after) {
  return JSON.parse(scratch.digitlab("plot", before, after, "--json", "--out", "figures"));
}

/** @param {{name: string}[]} rows */
function countNames(rows) {
  return new Set(rows.map((row) => row.name)).size;
}

scratch.write("original.cc", ORIGINAL);
scratch.write("slowed.cc", SLOWED);
/** @type {{name: string, seconds: number}[]} */
const both = JSON.parse(scratch.digitlab(...COMPARE, "original.cc,slowed.cc", "--json"));
const [original, slowed] = ["original.cc", "slowed.cc"]
  .map((name) => median(both.filter((row) => row.name === name).map((row) => row.seconds)));
console.log(`side by side, the slowed file takes ${(slowed / original).toFixed(2)} times as long`);

let [approaches, calledChanged, found, warned, widest] = [0, 0, 0, 0, 1];
for (let pair = 0; pair < pairs; ++pair) {
  measure("first", ORIGINAL);
  measure("second", ORIGINAL);
  measure("slowed", SLOWED);
  const same = ratios("first", "second");
  approaches += countNames(same);
  calledChanged += countNames(same.filter((row) => row.differs));
  widest = Math.max(widest, ...same.flatMap((row) => [row.ratio, 1 / row.ratio]));
  const planted = ratios("second", "slowed").filter((row) => row.name === "mine.cc");
  if (planted.some((row) => row.differs && row.ratio > 1)) ++found;
  else if (/machine itself/.test(scratch.digitlab("plot", "second", "slowed"))) ++warned;
}
console.log(`the same code: ${calledChanged} of ${approaches} approaches called changed, ` +
  `at any size, with ratios of up to ${widest.toFixed(2)}`);
console.log(`the slow-down: found in ${found} of ${pairs} pairs; ` +
  `in ${warned} of the rest, plot said that the machine had drifted`);
