// A classroom of our own on 127.0.0.1, for the load benchmark and the browser tests.
"use strict";

const { execFileSync, spawn } = require("child_process");
const path = require("path");

/** @param {number} milliseconds */
function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

class Server {
  /**
   * @param {string} program The digitlab program.
   * @param {string} data
   */
  constructor(program, data) {
    this.program = path.resolve(program);
    this.data = data;
    /** @type {string[]} For the next start. */
    this.flags = [];
    this.addresses = { url: "http://127.0.0.1:0", code: "", teacher_url: "" };
    /** @type {any} */
    this.process = null;
    this.ended = Promise.resolve();
  }

  /**
   * @param {string[]} words
   * @returns {string}
   */
  digitlab(...words) {
    return execFileSync(this.program, words, { encoding: "utf8", stdio: "pipe" });
  }

  // A second start takes the port of the first.
  async start() {
    const port = new URL(this.addresses.url).port;
    const words = ["serve", "--json", "--port", port, "--data", this.data, ...this.flags];
    this.process = spawn(this.program, words, { stdio: ["ignore", "pipe", "inherit"] });
    this.ended = new Promise((resolve) => this.process.on("close", resolve));
    this.addresses = JSON.parse(await new Promise((resolve, reject) => {
      this.process.on("error", reject).stdout.once("data", resolve);
      this.ended.then(() => reject(new Error("the server did not start")));
    }));
  }

  stop() {
    if (this.process) this.process.kill();
    return this.ended;
  }

  /**
   * @param {string} route
   * @param {string} token
   * @param {object} [body] With one, it is a POST.
   * @returns {Promise<any>}
   */
  async ask(route, token, body) {
    const response = await fetch(this.addresses.url + route, { method: body ? "POST" : "GET",
      headers: { Authorization: `Bearer ${token}` }, body: JSON.stringify(body) });
    const text = await response.text();
    if (!response.ok) throw new Error(`${route}: ${response.status} ${text}`);
    return response.headers.get("Content-Type") === "application/json" ? JSON.parse(text) : text;
  }

  /**
   * @param {string} name
   * @returns {Promise<string>} The token.
   */
  async join(name) {
    return (await this.ask("/api/join", "", { code: this.addresses.code, name })).token;
  }
}

module.exports = { Server, sleep };
