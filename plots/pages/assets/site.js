// Fits the pages to a phone and a printer, and makes their code easy to take away.
(function () {
  "use strict";

  // site.css keeps a picture large enough to read, so on a phone it scrolls within this frame.
  // A tap opens it alone.
  const frames = new ResizeObserver((changes) => {
    for (const { target } of changes) {
      const frame = target.closest(".picture");
      const link = target.closest(".picture-link");
      if (frame && link) frame.toggleAttribute("data-wide", link.scrollWidth > link.clientWidth);
    }
  });
  for (const shown of document.querySelectorAll(".md-content p > :is(img, picture)")) {
    const image = shown.querySelector("img") || shown;
    if (!(image instanceof HTMLImageElement)) continue;
    const frame = Object.assign(document.createElement("span"), { className: "picture" });
    const link = Object.assign(document.createElement("a"), { className: "picture-link" });
    link.href = image.src;
    shown.replaceWith(frame);
    frame.append(link);
    link.append(shown);
    const fit = () => image.style.setProperty("--drawn-width", `${image.naturalWidth}px`);
    image.addEventListener("load", fit);
    fit();
    frames.observe(image);
    frames.observe(link);
  }

  // site.css stacks the cells of a table that holds sentences, each after its column's heading.
  const LONGEST_PHRASE = 30;
  const isHandout = /-(worksheet|key)\.html$/.test(location.pathname);
  for (const table of isHandout ? [] : document.querySelectorAll(".md-content table")) {
    const headings = Array.from(table.querySelectorAll("th"), (cell) => cell.textContent || "");
    const cells = Array.from(table.querySelectorAll("td"));
    if (!cells.some((cell) => (cell.textContent || "").length > LONGEST_PHRASE)) continue;
    table.toggleAttribute("data-sentences");
    for (const cell of cells) cell.dataset.heading = headings[cell.cellIndex] || "";
  }

  // Each question gets a box, which worksheet.css keeps on one sheet.
  const article = document.querySelector(".md-content > article");
  if (article && isHandout) {
    article.classList.add("handout");
    let question = null;
    for (const block of Array.from(article.children)) {
      if (block.matches("h2") || (block.matches("p") && /^<strong>\d+\./.test(block.innerHTML))) {
        question = Object.assign(document.createElement("section"), { className: "question" });
        block.before(question);
      }
      if (block.matches(".page-break")) question = null;
      if (question) question.append(block);
    }
  }

  // The theme adds its own button only once a whole listing is on the screen, and copies a
  // session's prompts and output too. It does the copying for these as well.
  for (const code of document.querySelectorAll(".md-content .highlight pre > code")) {
    const text = code.textContent || "";
    const commands = text.split("\n").filter((line) => line.startsWith("$ "));
    const isSession = text.startsWith("$ ");
    const button = document.createElement("button");
    button.className = "md-clipboard md-icon";
    button.title = isSession ? "Copy the commands" : "Copy";
    button.dataset.clipboardText =
      isSession ? commands.map((line) => line.slice(2)).join("\n") : text;
    code.before(button);
  }

  // The theme turns the page on these keys, which a slip in the game or a presenter's remote sends.
  document.addEventListener("keydown", (event) => {
    if ([".", ",", "n", "p"].includes(event.key)) event.stopPropagation();
  });

  // A browser will not download from file://, so files_hook.py has put a copy in each link.
  for (const link of location.protocol === "file:" ? document.querySelectorAll("a") : []) {
    if (link.dataset.copy) link.href = `data:application/octet-stream;base64,${link.dataset.copy}`;
  }

  // The first click of a double one may uncover another control, which the second must not press.
  const DOUBLE_TAP_MILLISECONDS = 400;  // Not every phone counts its taps.
  let first = { x: 0, y: 0, time: -Infinity, under: /** @type {Element | null} */ (null) };
  let stray = false;
  window.addEventListener("mousedown", (event) => {
    const { x, y, timeStamp: time } = event;
    const again = event.detail > 1 ||
      (matchMedia("(pointer: coarse)").matches && time - first.time < DOUBLE_TAP_MILLISECONDS);
    stray = again && document.elementFromPoint(first.x, first.y) !== first.under;
    if (stray) event.preventDefault();
    else first = { x, y, time, under: document.elementFromPoint(x, y) };
  }, { capture: true });
  window.addEventListener("click", (event) => {
    if (!stray || event.detail === 0) return;  // A key's click has no count.
    event.preventDefault();
    event.stopPropagation();
  }, { capture: true });
})();
