// Plays a test's scenes in turn, with one server and one browser.
//
//     node bench/classroom/browser_test/NAME_test.js build/digitlab [FOLDER FOR SCREENSHOTS]
"use strict";

const assert = require("assert").strict;
const fs = require("fs");
const os = require("os");
const path = require("path");
const { Server } = require("../load/server.js");
const { Person } = require("./person.js");

/** @typedef {(person: Person, server: Server, scratch: string) => Promise<void>} Scene */

/** @param {Scene[]} scenes */
async function play(scenes) {
  assert.ok(process.argv.length > 2, "name the digitlab program, such as build/digitlab");
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "digitlab classroom "));
  const server = new Server(process.argv[2], path.join(scratch, "data"));
  const person = new Person(path.join(scratch, "profile"), process.argv[3]);
  try {
    await Promise.all([server.start(), person.start()]);
    for (const scene of scenes) {
      await scene(person, server, scratch);
      assert.deepEqual(person.takeFaults(server.addresses.url), []);
    }
  } finally {
    await Promise.all([person.close(), server.stop()]);
    fs.rmSync(scratch, { recursive: true, maxRetries: 5 });
  }
}

/** @param {Scene[]} scenes */
function playScenes(scenes) {
  play(scenes).catch((error) => {
    console.error(error);
    process.exitCode = 1;
  });
}

module.exports = { playScenes };
