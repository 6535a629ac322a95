// A page that shows whatever its stream sends: the list of games, the standings or the overlay.
import { $, $$, follow } from "./app.js";

const followed = $("#followed");

follow(followed.dataset.stream, ({ html = "", error = "" }) => {
  const link = followed.contains(document.activeElement) && document.activeElement.href;
  $("#trouble").textContent = error;
  followed.innerHTML = html;
  $$("a", followed).find((each) => each.href === link)?.focus({ preventScroll: true });
});
