// The list of games, importing, and the form for a new game.
import { $, $$, address, detailsIn, follow, kept, newKey, on, request, submitting } from "./app.js";

function list(search) {
  let stop, timer;
  function show(count) {
    stop?.();
    history.replaceState(null, "", address("/games", { q: search.value }));
    stop = follow(address("/games/events", { q: search.value, count }), ({ html, error }) => {
      const games = $("#games");
      const focused = games.contains(document.activeElement) && $$("a, button", games).indexOf(document.activeElement);
      if (error) games.textContent = error;
      else games.innerHTML = html;
      if (focused !== false) $$("a, button", games)[focused]?.focus();
    });
  }
  search.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(show, 120);
  });
  on("click", "#more", (button) => show(button.dataset.count));
  show();
}

function importing(dialog) {
  const [pasted, draft] = [$("#pasted"), kept("import")];
  async function send(files, encoding) {
    if (!dialog.open) dialog.showModal();
    $("#imported").replaceChildren();
    let all = true;
    for (const file of files) {
      const path = /\.[ct]sv$/i.test(file.name) ? "/games/sheet" : "/games/import";
      const { html, ok } = await request(address(path, { encoding, name: file.name }), file, { seconds: 600 });
      $("#imported").insertAdjacentHTML("beforeend", html);
      all &&= ok;
    }
    return all;
  }
  pasted.value = draft.get() ?? "";
  pasted.addEventListener("input", () => draft.set(pasted.value));
  on("click", "#import", () => dialog.showModal());
  on("change", "#files", (input) => send([...input.files], $("#encoding").value).finally(() => (input.value = "")));
  submitting($("form", dialog), async () => {
    if (await send([new Blob([pasted.value])])) draft.set((pasted.value = ""));
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    send([...event.dataTransfer.files], $("#encoding").value);
  });
  addEventListener("paste", ({ target, clipboardData }) => {
    if (target.closest("input, textarea")) return;
    pasted.value = clipboardData.getData("text");
    if (!dialog.open) dialog.showModal();
  });
}

function newGame(form) {
  const [key, draft] = [newKey(), kept("new-game")];
  for (const field of $$("[data-detail]", form)) field.value = draft.get()?.[field.name] ?? field.value;
  form.addEventListener("input", () => draft.set(detailsIn(form)));
  on("change", ".lineup", (lineup) => {
    const gunner = $("select", lineup).value;
    for (const option of $$("[data-gunner]", lineup)) {
      option.hidden = option.disabled = Boolean(gunner) && option.dataset.gunner !== gunner;
      option.selected &&= !option.hidden;
    }
  });
  submitting(form, async () => {
    const data = new FormData(form);
    const setup = Object.fromEntries($$("[name]:not([data-detail])", form).map(({ name }) => [name, data.getAll(name)]));
    const { url } = await request("/games/new", { title: form.dataset.title, details: detailsIn(form), setup, key });
    draft.set({ event: form.elements.event.value }); // the next game is likely of the same event
    location.assign(url);
  });
}

if ($("#search")) list($("#search"));
if ($("#importing")) importing($("#importing"));
if ($("#new-game")) newGame($("#new-game"));
