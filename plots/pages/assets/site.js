// A plot is too fine to read at a phone's width, so a tap opens it alone.
(function () {
  "use strict";

  for (const image of document.querySelectorAll(".md-content p > img")) {
    if (!(image instanceof HTMLImageElement)) continue;
    const link = document.createElement("a");
    link.href = image.src;
    link.className = "picture-link";
    image.replaceWith(link);
    link.append(image);
  }
})();
