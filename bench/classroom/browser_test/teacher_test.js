// The teacher's controls, and a class that meets for two lessons.
"use strict";

const assert = require("assert").strict;
const path = require("path");
const { playScenes } = require("./scenes.js");
const { asTeacher, doubleClick, expectRefusal, isBlank } = require("./verbs.js");

/** @typedef {import("./person.js").Person} Person */
/** @typedef {import("../load/server.js").Server} Server */

const WEEK_MILLISECONDS = 7 * 24 * 3600 * 1000;
const WRITE_UP = "/site/bosumflat/fenwick.html";

/** @param {Person} person */
const isHeldBack = (person) =>
  person.run(() => document.querySelector("#hold_back:checked") !== null);

/**
 * @param {Person} person
 * @param {string} problem
 */
async function chooseProblem(person, problem) {
  await person.choose("#problem", problem);
  await person.sees("#saved", "Saved.");
}

/**
 * @param {Person} person
 * @param {Server} server
 * @param {string} scratch
 */
async function markAnEmptyClass(person, server, scratch) {
  await person.visit(server.addresses.teacher_url);
  await person.sees("#count", "Students: 0");
  assert.match(await person.download("#marks", path.join(scratch, "empty", "marks.csv")),
    /^student,problem,[a-z_,]+\r\n$/);
  console.log("ok: an empty class's marks have their header");
}

/**
 * @param {Person} person
 * @param {Server} server
 */
async function doubleClickControls(person, server) {
  await doubleClick(person, "#toggle", () => person.sees("#state", "closed"));
  await doubleClick(person, "#aliases", () => person.sees("#saved", "Saved."));
  // Changes are saved in order, so by this one any other has been.
  await person.click("#joining");
  await person.sees("#saved", "Saved.");
  const { round } = await asTeacher(server, "/api/class");
  assert.deepEqual([round.open, round.aliases, round.joining], [false, true, false]);
  await asTeacher(server, "/api/round", { open: true, aliases: false, joining: true });
  await person.sees("#state", "open");
  console.log("ok: a double click counts once");
}

/**
 * @param {Person} person
 * @param {Server} server
 */
async function teachTheFirstLesson(person, server) {
  await chooseProblem(person, "digit-removal");
  assert.ok(await isHeldBack(person));
  await server.join("student-idle");
  await server.ask("/api/submissions", await server.join("student-a"),
    { problem: "digit-removal", file_name: "a.py", source: "print(1)" });
  await person.sees("#students", "digit-removal: WA 0");

  // Unticked, it stays so through other changes.
  await person.click("#hold_back");
  await person.sees("#held", "this problem");
  await person.fill({ "#seconds": "2" });
  await person.press("Enter");
  await person.sees("#saved", "Saved.");
  assert.ok(!await isHeldBack(person));
  console.log("ok: choosing a problem holds it back, until that is unticked");
}

/**
 * @param {Person} person
 * @param {Server} server
 */
async function judgeAgainWithBadLimits(person, server) {
  const judgings = async () => (await asTeacher(server, "/api/class")).attempts[0].judging;
  for (const [typed, reason] of [["15", "up to 10 seconds"], ["0", "Seconds: "]]) {
    await person.fill({ "#seconds": typed });
    for (let press = 0; press < 2; ++press) {
      await person.run(() => document.querySelector("#saved")?.replaceChildren());
      await person.click("#rejudge");
      await person.sees("#saved", "Nothing was judged");
      await person.sees("#round .error", reason);
    }
    await person.sees("#seconds", typed);
    assert.equal(await judgings(), 1);
  }
  await person.look("refused-limit");

  await person.fill({ "#seconds": "3" });
  await isBlank(person, "#round .error");
  await person.click("#rejudge");
  await person.sees("#saved", "Attempts to judge again: 1.");
  assert.equal((await asTeacher(server, "/api/submissions/1")).terms.seconds, 3);
  await person.sees("#students", "WA 0");
  console.log("ok: nothing is judged again under a limit that was refused");
}

/**
 * @param {Person} person
 * @param {Server} server
 * @param {string} scratch
 */
async function teachTheSecondLesson(person, server, scratch) {
  const { submitted_at: handedIn } = await asTeacher(server, "/api/submissions/1");
  await person.visit("about:blank");
  await server.stop();
  await server.start();
  // The browser's clock moves on by a week.
  const { identifier } = await person.call("Page.addScriptToEvaluateOnNewDocument", { source:
    `Date = class extends Date {
      constructor(time = Date.now() + ${WEEK_MILLISECONDS}) { super(time); }
    };` });
  await server.join("student-new");
  await person.visit(`${server.addresses.url}/teacher`);
  await person.sees("#count", "Students: 3");
  await chooseProblem(person, "bosumflat");
  assert.ok(await isHeldBack(person));
  assert.equal(await person.text("#held"), "Hold back our solutions to bosumflat");

  const day = await person.run((time) =>
    new Date(time).toLocaleDateString([], { day: "numeric", month: "short" }), handedIn);
  await person.sees("#students a", day);
  await person.click("#students a");
  await person.sees("#attempt", day);
  await person.look("second-lesson");
  await person.call("Page.removeScriptToEvaluateOnNewDocument", { identifier });

  const marks = await person.download("#marks", path.join(scratch, "marks.csv"));
  assert.deepEqual(marks.match(/^"[^"]*","[^"]*"/gm)?.map((row) => row.replace(/"/g, "")), [
    "student-a,digit-removal", "student-idle,digit-removal",
    "student-a,bosumflat", "student-idle,bosumflat", "student-new,bosumflat"]);
  console.log("ok: a second lesson has dates, and no zero from before a student joined");
}

/**
 * @param {Person} person
 * @param {Server} server
 */
async function readWhatIsHeldBack(person, server) {
  const { url } = server.addresses;
  await person.visit(url + WRITE_UP);
  await person.sees("#only-you", "bosumflat");
  await person.look("held-back-write-up");

  for (const screen of [{ width: 390, height: 664 }, { width: 1280, height: 720 }]) {
    await person.show({ ...screen, scheme: "light" });
    await person.visit(url + WRITE_UP);
    await person.click("a[href^='/steps']");
    await person.sees("#view iframe", "sort-fenwick");
    assert.ok(await person.run(() => {
      const { top, bottom } = document.activeElement?.getBoundingClientRect() ?? new DOMRect();
      return document.activeElement?.id === "input" && top >= 0 && bottom <= innerHeight;
    }), "the input field is in sight, and has the focus");
  }
  await person.sees("#only-you", "held back");
  await person.look("own-input");
  await person.call("Input.insertText", { text: "12121212 34343434" });
  await person.press("Enter");
  await person.sees("#view iframe", "Input: 12121212 34343434");

  await person.visit(`${url}/teacher`);
  await person.sees("#count", "Students: 3");
  await person.click("#leave");
  await person.sees("#locked", "teacher's link");
  await person.visit(url + WRITE_UP);
  await person.sees("#refusal", "holding back the solutions to bosumflat");
  await person.visit(`${url}/site/digit-removal`);
  await person.sees("article", "The classroom");
  await person.visit(`${url}/site`);
  await person.sees("article", "The classroom");
  assert.equal(await person.run(() => location.pathname), "/site/");
  expectRefusal(person, WRITE_UP);
  console.log("ok: only the teacher reads what is held back, and tries it on an input");
}

playScenes([markAnEmptyClass, doubleClickControls, teachTheFirstLesson, judgeAgainWithBadLimits,
  teachTheSecondLesson, readWhatIsHeldBack]);
