"use strict";
document.getElementById("filter").addEventListener("input", (event) => {
  const fold = (text) => text.normalize("NFKC").toLowerCase();
  const words = fold(event.target.value).split(/\s+/);
  for (const row of document.querySelectorAll("#games li")) {
    row.hidden = !words.every((word) => fold(row.textContent).includes(word));
  }
});
