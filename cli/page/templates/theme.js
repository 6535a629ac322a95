"use strict";
// The reader's choices, as attributes of the root element. This runs before the page is drawn, so nothing flashes.
{
  const chosen = document.documentElement.dataset;
  const stored = (use) => {
    try {
      return use(localStorage);
    } catch {
      return null; // the browser keeps nothing for this page
    }
  };
  for (const name of ["theme", "notation"]) {
    const value = stored((storage) => storage.getItem(`gibo-${name}`));
    if (value) chosen[name] = value;
  }
  window.choose = (name, value) => {
    chosen[name] = value;
    stored((storage) => storage.setItem(`gibo-${name}`, value));
  };
  addEventListener("click", (event) => {
    const dark = getComputedStyle(document.documentElement).colorScheme === "dark";
    if (event.target.closest("#theme")) choose("theme", dark ? "light" : "dark");
  });
}
