// The board with a full class, and the student's coaching.
"use strict";

const assert = require("assert").strict;
const { playScenes } = require("./scenes.js");
const { asTeacher, doubleClick } = require("./verbs.js");

/** @typedef {import("./person.js").Person} Person */
/** @typedef {import("../load/server.js").Server} Server */

const LONG_NAME = "Maria-Alexandra Constantinescu-Dumbravă";
const NAMES = [LONG_NAME, ...Array.from({ length: 31 }, (_, at) => `Pupil Number-${at + 2}`)];
const BACK_ROW_PIXELS = 18;
const PYTHON = `import sys
for i, word in enumerate(sys.stdin.read().split()[1:]):
    at = len(word) - 1 - i % len(word)
    print(int(word[:at] + word[at + 1:]), end=" ")
`;

/** @type {string[]} */
const tokens = [];

/**
 * @param {Server} server
 * @param {number} student
 * @param {string} problem
 * @param {string} source An approach's name, or Python.
 */
function handIn(server, student, problem, source) {
  const ours = /^[a-z-]+$/.test(source);
  return server.ask("/api/submissions", tokens[student], {
    problem, file_name: ours ? "a.cpp" : "a.py",
    source: !ours ? source : `// ${NAMES[student]}\n` +
      server.digitlab("export", problem, "--stdio", "--approach", source) });
}

/**
 * @param {Person} person
 * @param {Server} server
 * @param {number} student
 */
async function beStudent(person, server, student) {
  await person.visit(`${server.addresses.url}/steps`);
  await person.run((token) => localStorage.setItem("digitlab-token", token), tokens[student]);
  await person.visit(server.addresses.url);
}

/**
 * The names that are whole, on the screen, and large enough.
 * @param {Person} person
 * @param {number} pixels
 */
function legibleNames(person, pixels) {
  return person.run((least) => Array.from(document.querySelectorAll("#standings bdi"))
    .filter((name) => {
      const box = name.getBoundingClientRect();
      const room = /** @type {Element} */ (name.closest("#standings")).getBoundingClientRect();
      return name.closest(".name") && box.bottom <= innerHeight && box.right <= room.right &&
        parseFloat(getComputedStyle(name).fontSize) >= least;
    }).map((name) => name.textContent).sort(), pixels);
}

/**
 * @param {Person} person
 * @param {Server} server
 */
async function findEveryStudent(person, server) {
  await asTeacher(server, "/api/round", { problem: "digit-removal" });
  for (const name of NAMES) tokens.push(await server.join(name));
  const programs = ["string", "string", "arithmetic", "power-table", ...Array(8).fill(PYTHON),
    ...Array(4).fill("print(")];
  for (const [at, source] of programs.entries()) await handIn(server, at, "digit-removal", source);
  await person.visit(server.addresses.teacher_url);
  await person.sees("#count", "Students: 32");
  await person.visit(`${server.addresses.url}/board`);
  await person.until("every curve", () => document.querySelectorAll(".rung .name").length === 12);
  assert.deepEqual(await legibleNames(person, BACK_ROW_PIXELS), [...NAMES].sort());

  const labels = await person.run(() => Array.from(document.querySelectorAll("#plots .line text"),
    (text) => ({ text: text.textContent || "", ...text.getBoundingClientRect().toJSON() })));
  const letters = (await person.text(".rung .letter")).split("|");
  assert.ok(letters.length < 12, "nobody is grouped");
  const named = labels.map(({ text }) => text.replace(/: [\d.]+\s.?s$/, ""));
  assert.deepEqual([...letters, "string", "arithmetic", "simd"]
    .filter((name) => !named.includes(name)), []);
  for (const one of labels) {
    assert.ok(one.right <= 1280 && one.bottom <= 720, one.text);
    assert.ok(!labels.some((other) => other !== one && Math.abs(other.top - one.top) < 14));
  }

  await doubleClick(person, ".rung .name", () => person.sees("#plots .lit", ""));
  await person.sees("#plots .lit", await person.text(".name[aria-pressed=true]"));
  await person.look("ladder");
  await person.press("Enter");  // The focus has outlived the drawing.
  await person.until("the light to go", () => !document.querySelector("#plots .lit"));

  await person.click("#view");
  await person.sees("#standings", "solve alone");
  await person.sees("#standings", "whole program");
  assert.deepEqual(await legibleNames(person, 15), [...NAMES].sort());
  await person.look("table");
  await person.click("#view");
  console.log("ok: every student of 32 is on the ladder and in the table, and a click lights one");
}

/** @param {Person} person */
async function compareTwoGroups(person) {
  await person.sees("#standings", LONG_NAME);
  await person.click(".compare");
  await person.until("the choice",
    () => Boolean(document.querySelector(".compare[aria-pressed=true]")));
  await person.click("ol .rung:last-child .compare");
  await person.sees("#gap", "times as fast");
  await person.sees("#sides", "Numbers solve(");
  await person.until("each solve to be in view", () =>
    Array.from(document.querySelectorAll("#sides pre")).every((listing) => {
      const line = Array.from(listing.children)
        .find((each) => each.textContent?.startsWith("Numbers solve("));
      const [box, room] = [line?.getBoundingClientRect(), listing.getBoundingClientRect()];
      return box && box.top >= room.top && box.bottom <= innerHeight;
    }));
  assert.doesNotMatch(await person.text("#side-by-side"), /Pupil|Maria/);
  await person.look("side-by-side");
  await person.click("#side-by-side > form button");
  await person.until("it to close", () => !document.querySelector("dialog[open]"));
  console.log("ok: two groups' programs are side by side, under aliases");
}

/**
 * @param {Person} person
 * @param {Server} server
 */
async function beCoached(person, server) {
  await beStudent(person, server, 0);
  await person.sees("#coach", "The next rung, ");
  await person.sees("#coach .counts", "instructions");
  await person.sees("#coach", "Step through");
  assert.equal(await person.text("#coach .hints"), "");
  await doubleClick(person, "#hint", () => person.sees("#hint", "Show hint 2 of"));
  await person.reload();
  await person.sees("#hint", "Show hint 2 of");
  assert.equal(await person.run(() => document.querySelectorAll(".hints li").length), 1);
  await person.look("coach");

  await handIn(server, 0, "digit-removal", "power-table");
  await person.sees("#coach .chart", "attempt 2");
  await person.sees("#coach .chart", "attempt 1");
  await asTeacher(server, "/api/round", { hold_back: true });
  await person.sees("#coach", "holding back");
  assert.doesNotMatch(await person.text("#coach"), /arithmetic|simd|Step through|Read about/);
  await asTeacher(server, "/api/round", { hold_back: false });
  console.log("ok: a student is told the rung, the reason, and one hint at a time");
}

/**
 * @param {Person} person
 * @param {Server} server
 */
async function followTheRound(person, server) {
  await person.visit(`${server.addresses.url}/board`);
  await person.sees("#status", "Round open");
  await person.choose("#problem", "bosumflat");
  await person.sees("#elsewhere", "The round is on digit-removal.");
  assert.doesNotMatch(await person.text("#status"), /Round open/);
  await asTeacher(server, "/api/round", { problem: "guessing" });
  await person.sees("#status", "Round open");
  await person.sees("#problem option:checked", "guessing");
  console.log("ok: the board follows the round, or says that it does not");
}

/**
 * @param {Person} person
 * @param {Server} server
 */
async function readQueries(person, server) {
  const right = await handIn(server, 0, "guessing", "two-pass");
  await handIn(server, 1, "guessing", "enumerate");
  await handIn(server, 2, "guessing", "yes-no");
  await person.sees("#standings", "level with two-pass");
  await person.sees("#standings", "only up to K");
  const mean = (await server.ask(`/api/submissions/${right.id}`, tokens[0])).mean_queries;
  await person.sees(".rung:not(.empty) .words", mean.toFixed(1));
  await person.look("ladder-guessing");
  await person.click("#view");
  await person.sees("#standings", "adversary");
  assert.deepEqual((await person.text("#standings td")).match(/\d+\.\d/g), [mean.toFixed(1)]);

  await beStudent(person, server, 0);
  await person.sees("#coach", `It needs ${mean.toFixed(1)} queries`);
  await person.sees("#attempt", `it took ${mean.toFixed(1)} queries`);
  await beStudent(person, server, 2);
  await person.sees("#coach", "it gets no further");
  assert.doesNotMatch(await person.text("#attempt"), /at worst/);
  console.log("ok: a right strategy has one mean, and a wrong one's figures are labelled");
}

playScenes([findEveryStudent, compareTwoGroups, beCoached, followTheRound, readQueries]);
