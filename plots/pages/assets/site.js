// Fits the pages to a phone.
(function () {
  "use strict";

  // A plot is too fine to read at that width, so a tap opens it alone.
  for (const image of document.querySelectorAll(".md-content p > img")) {
    if (!(image instanceof HTMLImageElement)) continue;
    const link = document.createElement("a");
    link.href = image.src;
    link.className = "picture-link";
    image.replaceWith(link);
    link.append(image);
  }

  // site.css stacks the cells of a table that holds sentences, each after its column's heading.
  const LONGEST_PHRASE = 30;
  for (const table of document.querySelectorAll(".md-content table")) {
    const headings = Array.from(table.querySelectorAll("th"), (cell) => cell.textContent || "");
    const cells = Array.from(table.querySelectorAll("td"));
    if (!cells.some((cell) => (cell.textContent || "").length > LONGEST_PHRASE)) continue;
    table.toggleAttribute("data-sentences");
    for (const cell of cells) cell.dataset.heading = headings[cell.cellIndex] || "";
  }
})();
