// Search that needs no server. The theme's own fetches its index, which fails on file://.
/* global SearchQuery */
(function () {
  "use strict";

  const MOST_RESULTS = 30;
  const SNIPPET_LENGTH = 160;
  const ownAddress = /** @type {HTMLScriptElement} */ (document.currentScript).src;

  /** @typedef {{address: string, page: string, heading: string, text: string}} Section */
  /** @type {Section[] | undefined} */
  let sections;
  let chosen = 0;

  /**
   * @template {keyof HTMLElementTagNameMap} Tag
   * @param {Tag} tag
   * @param {Record<string, string>} attributes
   * @param {(Node | string)[]} children
   */
  function make(tag, attributes, ...children) {
    const element = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    element.append(...children);
    return element;
  }

  const opener = make("button", { class: "search-open", "aria-keyshortcuts": "/" },
    "Search", make("kbd", { "aria-hidden": "true" }, "/"));
  const input = make("input", {
    type: "text", role: "combobox", "aria-label": "Search", "aria-controls": "search-results",
    "aria-expanded": "true", placeholder: "Search these pages", autocapitalize: "off",
    autocomplete: "off", enterkeyhint: "go", maxlength: "100", spellcheck: "false",
  });
  const closer = make("button", { type: "button" }, "Close");
  const form = make("form", { role: "search" }, input, closer);
  const status = make("p", { role: "status" });
  const list = make("div", { id: "search-results", role: "listbox", "aria-label": "Results" });
  const box = make("dialog", { class: "search-box", "aria-label": "Search" }, form, status, list);

  /**
   * The text near the first of the words, with each of them marked.
   * @param {string} text
   * @param {SearchQuery} query
   */
  function snippet(text, query) {
    const { fold } = SearchQuery;
    const pattern = query.marks(fold(text));
    const start = text.lastIndexOf(" ", fold(text).search(pattern) - SNIPPET_LENGTH / 4) + 1;
    let at = start;
    const parts = fold(text.slice(start, start + SNIPPET_LENGTH)).split(pattern).map((part, n) => {
      const shown = text.slice(at, at += part.length);
      return n % 2 === 1 ? make("mark", {}, shown) : shown;
    });
    return [start > 0 ? "…" : "", ...parts, at < text.length ? "…" : ""];
  }

  /**
   * With the folder, since each problem has a page called Exercises.
   * @param {Section} section
   */
  function title({ address, page, heading }) {
    return Array.from(new Set([...address.match(/^[^/]+(?=\/)/) || [], page, heading]))
      .join(" › ");
  }

  /** @param {number} place */
  function choose(place) {
    const results = Array.from(list.children);
    chosen = Math.max(0, Math.min(place, results.length - 1));
    results.forEach((result, at) => result.setAttribute("aria-selected", String(at === chosen)));
    input.setAttribute("aria-activedescendant", results[chosen]?.id || "");
    results[chosen]?.scrollIntoView({ block: "nearest" });
  }

  function showResults() {
    if (!sections) return;
    const query = new SearchQuery(input.value);
    const weight = (/** @type {Section} */ { address }) => address.startsWith("source/") ? 0.1 : 1;
    const found = sections
      .map((section) => ({ ...section, points: query.score(section) * weight(section) }))
      .filter(({ points }) => points > 0).sort((one, other) => other.points - one.points);
    list.replaceChildren(...found.slice(0, MOST_RESULTS).map((section, at) => make("a", {
      href: new URL(`../${section.address}`, ownAddress).href, id: `search-result-${at}`,
      role: "option", tabindex: "-1",
    }, make("b", {}, title(section)), ...snippet(section.text, query))));
    const count = found.length > MOST_RESULTS ? `The best ${MOST_RESULTS} of ` : "";
    status.textContent = query.words.length === 0 ? "Type a word, such as verdict." :
      `${count}${found.length || "No"} ${found.length === 1 ? "match" : "matches"}`;
    choose(0);
  }

  // Only a reader who searches pays for the index.
  function loadIndex() {
    status.textContent = "Loading…";
    const script = make("script", { src: new URL("search-index.js", ownAddress).href });
    script.addEventListener("error", () => {
      status.textContent = "This copy of the site lacks theme/search-index.js.";
    });
    script.addEventListener("load", () => {
      sections = /** @type {string[][]} */ (Reflect.get(window, "searchIndex"))
        .map(([address, page, heading, text]) => ({ address, page, heading, text }));
      showResults();
    });
    document.head.append(script);
  }

  function open() {
    if (!sections) loadIndex();
    box.showModal();
    input.select();
  }

  opener.addEventListener("click", open);
  document.addEventListener("keydown", (event) => {
    const typing = event.target instanceof Element &&
      event.target.matches("input[type=text], input:not([type]), textarea, select");
    if (event.key !== "/" || typing || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    open();
  });
  input.addEventListener("input", showResults);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    list.querySelectorAll("a")[chosen]?.click();
  });
  box.addEventListener("keydown", (event) => {
    event.stopPropagation();  // The theme and the steppers have keys of their own.
    if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
    event.preventDefault();
    choose(chosen + (event.key === "ArrowDown" ? 1 : -1));
  });
  // A result may be on this very page. A click on the box itself is one on its backdrop.
  box.addEventListener("click", ({ target }) => {
    if (target === box || (target instanceof Element && target.closest("a, button"))) box.close();
  });

  document.querySelector(".md-header__inner")?.append(opener);
  document.body.append(box);
})();
