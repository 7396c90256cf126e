// A folder to run digitlab in, with a cache of its own, for the two benchmarks beside this file.
"use strict";

const { execFileSync } = require("child_process");
const fs = require("fs");
const os = require("os");
const path = require("path");

class Scratch {
  /** @param {string} program The digitlab program. */
  constructor(program) {
    this.program = path.resolve(program);
    /** @type {string} */
    this.folder = fs.mkdtempSync(path.join(os.tmpdir(), "digitlab-benchmark-"));
    process.on("exit", () => fs.rmSync(this.folder, { recursive: true }));
  }

  /**
   * @param {string} command
   * @param {string[]} words
   * @returns {string}
   */
  run(command, ...words) {
    const env = { ...process.env, XDG_CACHE_HOME: path.join(this.folder, "cache") };
    return execFileSync(command, words, { cwd: this.folder, env, encoding: "utf8", stdio: "pipe" });
  }

  /** @param {string[]} words */
  digitlab(...words) {
    return this.run(this.program, ...words);
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  write(name, text) {
    fs.mkdirSync(path.dirname(path.join(this.folder, name)), { recursive: true });
    fs.writeFileSync(path.join(this.folder, name), text);
  }
}

/**
 * @param {string} name A file of approaches/bosumflat/.
 * @returns {string}
 */
function approachText(name) {
  return fs.readFileSync(path.join(__dirname, "../../../approaches/bosumflat", name), "utf8");
}

/** @param {number[]} values */
function median(values) {
  return [...values].sort((a, b) => a - b)[Math.floor(values.length / 2)];
}

module.exports = { Scratch, approachText, median };
