// Uses the classroom as a student, the projector and the teacher do.
"use strict";

const assert = require("assert").strict;
const fs = require("fs");
const path = require("path");
const { serveAFolder } = require("./folder_scene.js");
const { playScenes } = require("./scenes.js");

/** @typedef {import("./person.js").Person} Person */
/** @typedef {import("../load/server.js").Server} Server */

const MARKUP = "<img src=x onerror=alert(1)>";

/**
 * @param {Person} person
 * @param {Server} server
 * @param {string} scratch
 */
async function beAStudent(person, server, scratch) {
  const { url, code } = server.addresses;
  await person.visit(url);
  await person.sees("#joining", "Join the class");
  await person.fill({ "#code": "222222", "#name": MARKUP });
  await person.click("#join button");
  await person.sees("#join .error", "not this class's code");
  await person.look("join");
  await person.fill({ "#code": code.toLowerCase() });
  await person.press("Enter");
  await person.sees("#own-name", MARKUP);

  await person.choose("#problem", "bosumflat");
  await person.sees("#source", "A solution to bosumflat");
  await person.fill({ "#source": " " });
  await person.click("#send");
  await person.sees("#hand-in .error", "The program is empty.");
  await person.click("#starter");
  await person.sees("#source", "Numbers solve(");
  await person.click("#send");
  await person.sees("#attempt", "wrong answer");
  await person.sees("#attempt .feedback", "expected");
  await person.look("wrong-answer");

  const file = path.join(scratch, "mine.cpp");
  const source = server.digitlab("export", "bosumflat", "--approach", "pairs");
  fs.writeFileSync(file, `\uFEFF// ${MARKUP}\n${source}`, "utf16le");
  await person.upload("#file", file);
  await person.sees("#source", MARKUP);
  await person.reload();
  await person.sees("#source", MARKUP);
  await person.click("#send");
  await person.sees("#attempt", "AC, accepted");
  await person.click("#attempts li:last-child a");
  await person.sees("#attempt", "wrong answer");
  await person.back();
  await person.sees("#attempt", "AC, accepted");
  console.log("ok: a student joins, hands in, reloads and goes back");
}

/**
 * @param {Person} person
 * @param {Server} server
 */
async function loseTheServer(person, server) {
  await server.stop();
  await person.sees("#offline", "does not answer");
  await server.start();
  await person.until("the warning to go", () => !document.querySelector("#offline:not([hidden])"));
  await person.sees("#attempts", "AC 100");
  person.errors.splice(0);
  console.log("ok: the page outlives a restart");
}

/**
 * @param {Person} person
 * @param {Server} server
 */
async function stepThrough(person, server) {
  await person.visit(`${server.addresses.url}/steps?problem=digit-removal`);
  await person.sees("#input", "95020");
  await person.fill({ "#input": "12 x" });
  await person.press("Enter");
  await person.sees("#steps .error", "'x'");
  await person.choose("#second", "arithmetic");
  await person.fill({ "#input": "4711, 815" });
  await person.press("Enter");
  await person.sees("#view iframe", "4711 815");
  assert.ok(await person.run(() => document.activeElement?.matches("#view iframe")));
  await person.press("ArrowRight");
  await person.sees("#view iframe", "Step 2 of");
  await person.look("steps");
  await person.back();
  await person.sees("#input", "12 x");
  console.log("ok: steps on a typed input");
}

/**
 * @param {Person} person
 * @param {Server} server
 */
async function watchTheBoard(person, server) {
  const { url, code } = server.addresses;
  await person.visit(url);
  await person.sees("#attempt .chart", "attempt 2");
  await person.sees("#coach", "solve alone");
  await person.sees("#statement", "sulk");
  await person.look("curve");
  await person.click("#reading summary");
  await person.choose("#statement-language", "lv");
  await person.sees("#statement", "Ievaddati");
  await person.reload();
  await person.sees("#statement", "Ievaddati");
  await person.click("#reading summary");
  await person.look("translation");
  await person.choose("#statement-language", "en");
  await person.sees("#statement", "sulk");
  await person.click("#leave");
  await person.sees("#joining", "Join the class");

  await person.visit(`${url}/board`);
  await person.sees("#asking", "Class code");
  await person.fill({ "#code": code });
  await person.press("Enter");
  await person.sees("#standings", MARKUP);
  await person.sees("#plots .chart", "sort-fenwick");
  const token = await server.join("student-b");
  await person.sees("#standings", "student-b");
  await person.look("board");
  const source = server.digitlab("export", "guessing", "--approach", "three-probe");
  await server.ask("/api/submissions", token, { problem: "guessing", file_name: "b.cpp", source });
  await person.sees("#standings", "Mean queries");
  await person.sees("#standings", "level with three-probe");
  console.log("ok: the board follows the class");
}

/**
 * @param {Person} person
 * @param {Server} server
 * @param {string} scratch
 */
async function beTheTeacher(person, server, scratch) {
  const { url, teacher_url: link } = server.addresses;
  await person.visit(`${url}/steps`);
  await person.visit(link);
  await person.sees("#students", MARKUP);
  assert.equal(await person.run(() => location.hash), "");
  await person.click("#students a");
  await person.sees("#attempt .source", "Numbers solve(");
  await person.choose("#problem", "guessing");
  await person.sees("#saved", "Saved.");
  await person.fill({ "#size": "500" });
  await person.click("#state");
  await person.sees("#round .error", "largest test");
  await person.click("#toggle");
  await person.sees("#state", "closed");
  await person.click("#students [data-action=rename]");
  await person.sees("#students", "student-renamed");
  await person.reload();
  await person.sees("#state", "closed");
  await person.look("teacher");

  assert.match(await person.download("#marks", path.join(scratch, "marks.csv")),
    /"student-renamed","bosumflat",2,"AC",100/);

  await person.click("#toggle");
  await person.sees("#state", "open");
  const token = await server.join("student-slow");
  for (let sent = 0; sent < 5; ++sent) {
    await server.ask("/api/submissions", token,
      { problem: "guessing", file_name: "a.py", source: "while True: pass" });
  }
  await person.sees("#waiting", "student-slow");
  await person.look("waiting");
  await person.click("#students li:last-child [data-action=remove]");
  await person.sees("#removed", "student-slow");
  await person.click("#removed [data-action=erase]");
  await person.until("the erasing", () => !document.querySelector("#gone:not([hidden])"));

  await person.click("#aliases");
  await person.sees("#students", "Student ");
  await person.visit(`${url}/board`);
  await person.sees("#standings", "Student ");
  assert.doesNotMatch(await person.text("body"), /student-/);
  await person.look("board-aliases");
  await person.click("#replay");
  await person.sees("#second", "Student ");
  await person.choose("#first", "two-pass");
  await person.choose("#second", "3");
  await person.fill({ "#input": "3697" });
  await person.press("Enter");
  await person.sees("#view iframe", "Secret: 3697");
  await person.sees("#view iframe", "Student ");
  await person.look("replay");

  await person.visit(`${url}/teacher`);
  await person.sees("#count", "Students: 2");
  await person.click("#students [data-action=remove]");
  await person.sees("#count", "Students: 1");
  await person.sees("#held", "guessing");
  await person.choose("#problem", "");
  await person.sees("#saved", "Saved.");
  await person.reload();
  await person.sees("#held", "guessing");
  await person.look("removed");
  await person.click("#removed [data-action=restore]");
  await person.sees("#count", "Students: 2");
  await person.sees("#students", "guessing: AC 100");
  await person.click("#leave");
  await person.sees("#locked", "teacher's link");
  console.log("ok: the teacher runs the round, and replays a strategy");
}

/**
 * @param {Person} person
 * @param {Server} server
 */
async function setAVariant(person, server) {
  const { url, teacher_url: link } = server.addresses;
  const hides = (/** @type {string} */ selector) =>
    person.run((wanted) => document.querySelector(wanted)?.matches("[hidden]"), selector);
  await person.visit(`${url}/steps`);
  await person.sees("#problem", "bosumflat");
  assert.doesNotMatch(await person.text("#problem"), /last-digit-standing/);
  await person.visit(link);
  await person.sees("#problem", "last-digit-standing");
  await person.choose("#problem", "last-digit-standing");
  await person.sees("#saved", "Saved.");

  await person.visit(url);
  await person.sees("#joining", "Join the class");
  await person.fill({ "#code": server.addresses.code, "#name": "student-v" });
  await person.press("Enter");
  await person.sees("#problem", "last-digit-standing");
  assert.ok(await hides("#lab"));
  await person.click("#starter");
  await person.sees("#source", "Numbers solve(");
  await person.click("#send");
  await person.sees("#attempt .feedback", "expected");

  await person.visit(`${url}/board`);
  await person.sees("#standings", "WA 0");
  assert.ok(await hides("#replay"));
  console.log("ok: a variant is the round's problem");
}

playScenes([beAStudent, loseTheServer, stepThrough, watchTheBoard, beTheTeacher, setAVariant,
  serveAFolder]);
