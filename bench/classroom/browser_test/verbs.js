// What several tests do.
"use strict";

/** @typedef {import("./person.js").Person} Person */
/** @typedef {import("../load/server.js").Server} Server */

/**
 * @param {Server} server
 * @param {string} route
 * @param {object} [body]
 */
function asTeacher(server, route, body) {
  return server.ask(route, server.addresses.teacher_url.split("#")[1], body);
}

/**
 * @param {Person} person
 * @param {string} selector
 */
function isBlank(person, selector) {
  return person.until(`${selector} to be blank`,
    (wanted) => document.querySelector(wanted)?.textContent === "", selector);
}

/**
 * The browser reports a 404 or a 409 as an error, which would fail the scene.
 * @param {Person} person
 * @param {string} address
 */
function expectRefusal(person, address) {
  person.errors = person.errors
    .filter((error) => !(/ 40[49] /.test(error) && error.endsWith(address)));
}

/**
 * @param {Person} person
 * @param {string} selector
 * @param {() => Promise<void>} between The server is often quicker than a finger.
 */
async function doubleClick(person, selector, between) {
  await person.click(selector);
  await between();
  const place = await person.run((wanted) => {
    const box = document.querySelector(wanted)?.getBoundingClientRect() ?? new DOMRect();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }, selector);
  for (const type of ["mousePressed", "mouseReleased"]) {
    await person.call("Input.dispatchMouseEvent",
      { type, button: "left", clickCount: 2, ...place });
  }
}

module.exports = { asTeacher, doubleClick, expectRefusal, isBlank };
