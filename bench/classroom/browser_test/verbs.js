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

module.exports = { asTeacher, expectRefusal, isBlank };
