// Rules and cards, one touch away on every page of the desk.
import { $, address, on, request } from "./app.js";

const dialog = $("#lookup");

on("click", "[data-lookup]", () => {
  dialog.showModal();
  $("input", dialog).select();
});
on("click", "[data-close]", () => dialog.close());
on("submit", "#lookup form", (_, event) => event.preventDefault());
on("input", "#lookup input", async (input) => {
  const [words, query] = [input.value, new URLSearchParams(location.search)];
  const { html } = await request(address("/desk/lookup", { words, title: query.get("title"), pack: query.get("pack") }));
  if (input.value === words) $("#looked-up").innerHTML = html;
});
