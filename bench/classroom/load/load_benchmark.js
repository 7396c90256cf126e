// A whole class hands in at one moment, against `judge` on the same folder.
//
//     node bench/classroom/load/load_benchmark.js build/digitlab [STUDENTS [PROBLEM]]
"use strict";

const assert = require("assert").strict;
const { spawnSync } = require("child_process");
const fs = require("fs");
const os = require("os");
const path = require("path");
const { Server, sleep } = require("./server.js");

const MOST_STUDENTS = 300;
const MOST_SECONDS_EACH = 10;
const POLL_MILLISECONDS = 2000;
const MOST_RATIO = 1.25;
const MOST_CURVE_SECONDS_EACH = 2;
const MOST_MEGABYTES = 200;

const [program, count = "30", problem = "bosumflat"] = process.argv.slice(2);
const students = Number(count);
const seconds = () => performance.now() / 1000;

/**
 * Our core exports in turn, and the empty starter as the wrong one. As in a real class, most
 * include bits/stdc++.h, and some have no `solve`.
 * @param {Server} server
 * @param {string} folder
 */
function writeHomework(server, folder) {
  /** @type {{approach: string, core: boolean, exportable: boolean}[]} */
  const catalog = JSON.parse(server.digitlab("list", problem, "--json"));
  const sources = [...catalog.filter((line) => line.core && line.exportable)
    .map((line) => ["--approach", line.approach]), ["--starter"]]
    .map((flags) => server.digitlab("export", problem, "--stdio", ...flags));
  fs.mkdirSync(folder);
  return Array.from({ length: students }, (_, at) => {
    const name = `student-${at + 1}`;
    const turn = Math.floor(at / sources.length) % 4;
    const source = `// ${name}\n${turn > 0 ? "#include <bits/stdc++.h>\n" : ""}` +
      sources[at % sources.length].replace(/solve\(/g, turn === 1 ? "answer_for(" : "solve(");
    fs.writeFileSync(path.join(folder, `${name}.cpp`), source);
    return { name, file_name: `${name}.cpp`, source, problem };
  });
}

/**
 * @param {Server} server
 * @param {string} token
 * @returns {Promise<number>} When every accepted program had its curve.
 */
async function awaitCurves(server, token) {
  const deadline = seconds() + 30 + MOST_SECONDS_EACH * students;
  for (; seconds() < deadline; await sleep(500)) {
    /** @type {{rows: {verdict: string, curve?: object}[]}} */
    const { rows } = await server.ask("/api/board", token);
    if (rows.every(({ verdict, curve }) => verdict !== "AC" || curve)) return seconds();
  }
  return assert.fail("the curves did not all come");
}

/**
 * @param {Server} server
 * @param {ReturnType<typeof writeHomework>} homework
 */
async function handInAtOnce(server, homework) {
  const tokens = await Promise.all(homework.map(({ name }) => server.join(name)));
  /** @type {number[]} */
  const waits = [];
  const timed = async (/** @type {string} */ route, /** @type {string} */ token) => {
    const asked = seconds();
    const answer = await server.ask(route, token);
    waits.push(seconds() - asked);
    return answer;
  };

  const start = seconds();
  const accepted = await Promise.all(
    homework.map((each, at) => server.ask("/api/submissions", tokens[at], each)));
  let end = 0;
  const going = () => end === 0 && seconds() < start + 30 + MOST_SECONDS_EACH * students;
  const browsers = accepted.map(async ({ id }, at) => {
    await sleep(POLL_MILLISECONDS * at / students);
    await timed("/", "");
    for (let polls = 0; going(); await sleep(POLL_MILLISECONDS)) {
      await timed("/api/me", tokens[at]);
      if (polls++ % 3 === 0) await timed(`/api/submissions/${id}`, tokens[at]);
    }
  });
  // The board asks more often than a real one, to see the last verdict soon after it comes.
  const board = async () => {
    for (; going(); await sleep(250)) {
      if ((await timed("/api/board", tokens[0])).waiting === 0) end = seconds();
    }
  };
  await Promise.all([board(), ...browsers]);
  assert.ok(end > 0, "the verdicts did not all come in time");

  const curves = await awaitCurves(server, tokens[0]) - end;
  const results = await Promise.all(
    accepted.map(({ id }, at) => server.ask(`/api/submissions/${id}`, tokens[at])));
  const status = fs.readFileSync(`/proc/${server.process.pid}/status`, "utf8");
  waits.sort((a, b) => a - b);
  return { results, curves, taken: end - start, wait: waits[Math.ceil(0.95 * waits.length) - 1],
    megabytes: Number(status.match(/VmHWM:\s*(\d+)/)[1]) / 1024 };
}

/** @param {{name: string, verdict: string, score: number}[]} results */
function marks(results) {
  return results.map(({ name, verdict, score }) => `${path.basename(name)} ${verdict} ${score}`)
    .sort();
}

async function main() {
  assert.ok(program, "name the digitlab program, such as build/digitlab");
  assert.ok(Number.isInteger(students) && students >= 1 && students <= MOST_STUDENTS,
    `the number of students runs from 1 to ${MOST_STUDENTS}`);
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "digitlab-load-"));
  const server = new Server(program, path.join(scratch, "data"));
  try {
    const folder = path.join(scratch, "homework");
    const homework = writeHomework(server, folder);
    await server.start();
    const { results, curves, taken, wait, megabytes } = await handInAtOnce(server, homework);
    await server.stop();

    const start = seconds();
    const timeout = 1000 * (30 + MOST_SECONDS_EACH * students);
    const judged = spawnSync(server.program, ["judge", problem, folder, "--json"],
      { encoding: "utf8", maxBuffer: 1 << 28, timeout });
    const alone = seconds() - start;
    console.log("| Students | `serve` | `judge` | Ratio | Last curve | " +
      "Pages, 95th percentile | Peak memory |");
    console.log("|--:|--:|--:|--:|--:|--:|--:|");
    console.log(`| ${students} | ${taken.toFixed(1)} s | ${alone.toFixed(1)} s | ` +
      `${(taken / alone).toFixed(2)} | ${curves.toFixed(1)} s | ${(1000 * wait).toFixed(1)} ms | ` +
      `${megabytes.toFixed(0)} MB |`);
    console.log(`\nOn ${os.cpus().length} cores of ${os.cpus()[0].model.trim()}.`);
    assert.deepEqual(marks(results), marks(JSON.parse(judged.stdout)));
    assert.ok(megabytes < MOST_MEGABYTES, `the server took over ${MOST_MEGABYTES} MB`);
    assert.ok(curves <= MOST_CURVE_SECONDS_EACH * Math.max(students, 30), "the curves came late");
    assert.ok(taken <= MOST_RATIO * alone, `the server took over ${MOST_RATIO} times as long`);
  } finally {
    await server.stop();
    fs.rmSync(scratch, { recursive: true });
  }
}

main().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
