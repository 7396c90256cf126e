// The guessing game, played in the page. It fills #guessing-game, if there is one.
// Secrets are short here, so the game simply keeps the list of those that still fit.
(function () {
  "use strict";

  const mount = document.getElementById("guessing-game");
  if (!mount) return;
  const root = mount;
  const STORAGE_KEY = "digitlab-guessing-game";

  /**
   * @typedef {object} Game
   * @property {number} size
   * @property {boolean} adversary Whether the secret may move, as long as every reply stays true.
   * @property {string} secret
   * @property {string[]} fitting
   * @property {string[]} fittingBefore Before the last reply.
   * @property {string[]} queries
   */

  /**
   * @param {string} secret
   * @param {string} query
   */
  function distance(secret, query) {
    let largest = 0;
    for (let at = 0; at < secret.length; ++at) {
      largest = Math.max(largest, Math.abs(secret.charCodeAt(at) - query.charCodeAt(at)));
    }
    return largest;
  }

  /** @param {string[]} secrets */
  function pick(secrets) {
    return secrets[Math.floor(Math.random() * secrets.length)];
  }

  /**
   * @param {number} size
   * @param {boolean} adversary
   * @returns {Game}
   */
  function newGame(size, adversary) {
    const all = Array.from({ length: 10 ** size }, (_, value) => String(value).padStart(size, "0"));
    return { size, adversary, secret: pick(all), fitting: all, fittingBefore: all, queries: [] };
  }

  /**
   * Plays one turn, and returns the reply.
   * @param {Game} state
   * @param {string} query
   */
  function ask(state, query) {
    /** @type {string[][]} */
    const groups = Array.from({ length: 10 }, () => []);
    for (const secret of state.fitting) groups[distance(secret, query)].push(secret);
    if (state.adversary) {
      // Ties go to the later group, so the win comes only when nothing else is left.
      const largest = groups.reduce((best, group) => group.length >= best.length ? group : best);
      state.secret = pick(largest);
    }
    const reply = distance(state.secret, query);
    state.fittingBefore = state.fitting;
    state.fitting = groups[reply];
    state.queries.push(query);
    return reply;
  }

  /**
   * @template {keyof HTMLElementTagNameMap} Tag
   * @param {Tag} tag
   * @param {Record<string, string>} attributes
   * @param {...(Node | string)} children
   */
  function make(tag, attributes, ...children) {
    const element = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    element.append(...children);
    return element;
  }

  /**
   * @param {number} count
   * @param {string} one
   * @param {string} many
   */
  function counted(count, one, many) {
    return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
  }

  // resume() sets the choices, and the browser must not set others after it.
  const forgetful = { autocomplete: "off" };
  const sizeChoice = make("select", forgetful,
    ...Array.from("12345", (k) => make("option", {}, k)));
  const opponentChoice = make("select", forgetful,
    make("option", { value: "fixed" }, "a fixed secret"),
    make("option", { value: "adversary" }, "the adversary"));
  const helpChoice = make("input", { type: "checkbox", checked: "", ...forgetful });
  const restart = make("button", { type: "button" }, "New game");
  const field = make("input", {
    type: "text", inputmode: "numeric", autocomplete: "off", "aria-label": "Your query",
  });
  const send = make("button", { type: "submit", class: "game-primary" }, "Ask");
  const giveUp = make("button", { type: "button" }, "Give up");
  const form = make("form", { class: "game-line" }, field, send, giveUp);
  const message = make("p", { class: "game-message", role: "status", tabindex: "-1" });
  const grid = make("div", { class: "game-grid" });
  const history = make("ol", { class: "game-history", "aria-label": "Queries so far" });

  sizeChoice.value = "3";
  let game = newGame(3, false);

  /**
   * @param {string[]} secrets
   * @param {number} position
   */
  function digitsAt(secrets, position) {
    return new Set(secrets.map((secret) => secret[position]));
  }

  function drawGrid() {
    grid.replaceChildren(...Array.from({ length: game.size }, (_, position) => {
      const now = digitsAt(game.fitting, position);
      const before = digitsAt(game.fittingBefore, position);
      const cells = Array.from("0123456789", (digit) => {
        const kept = now.size === 1 ? "known" : "open";
        const lost = before.has(digit) ? "cut" : "gone";
        return make("span", { class: "game-" + (now.has(digit) ? kept : lost) }, digit);
      });
      const label = `Position ${position + 1} can be ${Array.from(now).sort().join(", ")}`;
      return make("div", { role: "img", "aria-label": label },
        make("small", {}, `position ${position + 1}`), ...cells);
    }));
  }

  /**
   * @param {"playing" | "won" | "lost"} state
   * @param {...(Node | string)} words
   */
  function show(state, ...words) {
    root.dataset.state = state;
    field.disabled = send.disabled = giveUp.disabled = state !== "playing";
    message.replaceChildren(...words);
    drawGrid();
  }

  /**
   * @param {"won" | "lost"} state
   * @param {string} outcome
   */
  function finish(state, outcome) {
    show(state, make("strong", {}, outcome), " To see how each strategy does on this secret, run ",
      make("code", {}, `./run play --secret ${game.secret} --approach two-pass`));
    // Not "New game", where one more Enter would erase the outcome.
    message.focus({ preventScroll: true });
  }

  function start() {
    game = newGame(Number(sizeChoice.value), opponentChoice.value === "adversary");
    field.value = "";
    field.maxLength = game.size;
    field.placeholder = "?".repeat(game.size);
    history.replaceChildren();
    const digits = counted(game.size, "digit", "digits");
    show("playing", game.adversary
      ? `I have not chosen my ${digits} yet, but I will never contradict myself. Type a query.`
      : `I hold a secret of ${digits}. Type a query.`);
  }

  /** @param {string} query */
  function takeTurn(query) {
    const reply = ask(game, query);
    const left = reply === 0 ? "found" : counted(game.fitting.length, "secret fits", "secrets fit");
    history.append(make("li", { "data-reply": String(reply) },
      make("b", {}, `${query} → ${reply}`), make("small", { class: "game-help" }, left)));
    history.scrollTop = history.scrollHeight;
    if (reply === 0) {
      finish("won", `You found ${query} in ${counted(game.queries.length, "query", "queries")}.`);
    } else {
      show("playing", make("strong", {}, `The reply is ${reply}.`),
        ` No digit is more than ${reply} away from ${query}, and some digit is exactly that far.`);
    }
  }

  function concede() {
    const { adversary, secret } = game;
    finish("lost", adversary ? `${secret} fits every reply.` : `The secret was ${secret}.`);
  }

  function showHelp() {
    root.classList.toggle("game-unaided", !helpChoice.checked);
  }

  // The game lasts as long as its tab, through links, Back and reloads.
  function save() {
    const { adversary, secret, queries } = game;
    const saved = { adversary, secret, queries, help: helpChoice.checked, end: root.dataset.state };
    try {
      sessionStorage.setItem(STORAGE_KEY, JSON.stringify(saved));
    } catch (forbidden) {
      // The browser keeps nothing for this page.
    }
  }

  function resume() {
    const { adversary, secret, queries, help, end } =
      JSON.parse(sessionStorage.getItem(STORAGE_KEY) || "");
    sizeChoice.value = String(secret.length);
    opponentChoice.value = adversary ? "adversary" : "fixed";
    helpChoice.checked = help;
    showHelp();
    start();
    // The adversary's latest secret fits every reply, so it gives them again if it stays still.
    Object.assign(game, { secret, adversary: false });
    queries.forEach(takeTurn);
    game.adversary = adversary;
    if (end === "lost") concede();
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const query = field.value;
    field.value = "";
    field.focus({ preventScroll: true });
    // The second click of a double one finds the field empty.
    if (query === "") return;
    if (query.length === game.size && /^[0-9]+$/.test(query)) {
      takeTurn(query);
    } else {
      show("playing", `A query is exactly ${counted(game.size, "digit", "digits")}, such as ` +
        `${"0".repeat(game.size)}, so “${query}” was not counted.`);
    }
  });
  giveUp.addEventListener("click", concede);
  restart.addEventListener("click", () => {
    start();
    field.focus({ preventScroll: true });
  });
  sizeChoice.addEventListener("change", start);
  opponentChoice.addEventListener("change", start);
  helpChoice.addEventListener("change", showHelp);
  for (const type of ["submit", "click", "change"]) root.addEventListener(type, save);

  root.replaceChildren(
    make("div", { class: "game-line" },
      make("label", {}, "Digits ", sizeChoice),
      make("label", {}, "Against ", opponentChoice),
      make("label", {}, helpChoice, " Show what is ruled out"),
      restart),
    form,
    message,
    make("div", { class: "game-board" }, make("div", { class: "game-help" }, grid), history));
  try {
    resume();
  } catch (nothingSaved) {
    start();
  }
})();
