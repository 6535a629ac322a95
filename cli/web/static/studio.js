// The Studio. `state` is the place that is shown, as the server sent it, and `draft` the move that is being entered there.
import { $, $$, address, detailsIn, follow, kept, newKey, on, request, submitting, toast } from "./app.js";
import { isDoubleTap, MoveEntry } from "./entry.js";
import { notes } from "./studio-notes.js";
import { video } from "./studio-video.js";
import { Board } from "./table.js";

const { view } = $("#studio").dataset;
let state = JSON.parse($("#studio").dataset.state);
let draft = null;
let versions = {};
let visits = 0; // counts the places that were asked for, so that a late answer is dropped
let pending = 0;
let arrived = Promise.resolve();

const url = (path, query) => address(`/studio/${path}`, { ...query, view });
const change = (more) => ({ game: state.game, version: state.version, key: newKey(), ...more });
const [keptDraft, keptLine, keptNaming] = ["draft", "line", "naming"].map((name) => kept(`${name}:${state.root}`));
const board = new Board($("#board"));
const entry = new MoveEntry($("#entry"), board, touched);
const annotations = notes(url("note"), () => state);
const player = video($("#video"), $("#video-form"));

// Showing a place

function show(next, { keepNow = false } = {}) {
  const { conflict, typed, ...place } = next;
  state = place;
  setDraft(null);
  entry.touches = [];
  board.show(state.board);
  entry.show(state.entry);
  if (!keepNow) $("#now").innerHTML = state.now;
  $("#conflict").textContent = conflict ?? "";
  if (typed) keptLine.set(($("#typed").value = typed));
  for (const id of ["first", "back"]) $(`#${id}`).ariaDisabled = state.back === null;
  for (const id of ["next", "last"]) $(`#${id}`).ariaDisabled = state.end;
  $("#undo").ariaDisabled = !state.undoable;
  $("#result").classList.toggle("primary", Boolean(state.winner && state.end && !state.decided));
  $("#to-desk")?.setAttribute("href", address("/desk", { game: state.game, at: state.move }));
  history.replaceState(null, "", state.url);
  markCurrent();
}

function markCurrent() {
  $("#moves [aria-current]")?.removeAttribute("aria-current");
  const rows = $$("#moves button");
  const row = rows.find(({ dataset }) => dataset.game === state.game && Number(dataset.step) === state.step);
  for (const each of $$("#moves [tabindex='0']")) each.tabIndex = -1;
  if (rows.length) (row ?? rows[0]).tabIndex = 0;
  if (!row) return;
  row.ariaCurrent = "true";
  const [list, { offsetTop: top, offsetHeight: height }] = [$("#list"), row.parentElement];
  list.scrollTop = Math.min(Math.max(list.scrollTop, top + height + 40 - list.clientHeight), top - 40);
  if (list.contains(document.activeElement)) row.focus({ preventScroll: true });
}

new ResizeObserver(markCurrent).observe($("#list"));

/** Wait for the server, with the notes saved first. Others' writes are looked at afterwards. */
async function asking(path, query, body) {
  pending += 1;
  try {
    await annotations.flush();
    return await request(url(path, query), body);
  } finally {
    pending -= 1;
    setTimeout(catchUp);
  }
}

async function go(game, place = {}, { seek = true, keepNow = false } = {}) {
  const visit = ++visits;
  const next = await asking("place", { game, ...place });
  if (visit !== visits || (!seek && draft)) return;
  show(next, { keepNow: keepNow && next.game === state.game && next.index === state.index });
  if (seek) player.seek(state.time);
}

/** Go somewhere, after any step that is under way. Until then the panel is the old place's, and takes no touch. */
function travel(step) {
  entry.paused += 1;
  const done = arrived.then(step).finally(() => (entry.paused -= 1));
  arrived = done.catch(() => {});
  return done;
}

/** Show what others have written, unless a move is being entered. Whoever is writing a note stays on its move. */
function catchUp() {
  const latest = versions[state.game];
  if (pending || draft || entry.paused || !(latest > state.version)) return;
  versions[state.game] = 0;
  const writing = annotations.busy();
  go(state.game, state.end && !writing ? {} : { step: state.step }, { seek: false, keepNow: writing });
}

follow(url("events", { follow: state.root }), ({ html, error, versions: latest }) => {
  if (error) return toast(error, true);
  // Only the rows that differ are replaced, which keeps the focus and is quick in a long game.
  const [list, fresh] = [$("#moves"), document.createElement("template")];
  fresh.innerHTML = html;
  const [old, rows] = [[...list.children], [...fresh.content.children]];
  rows.forEach((row, at) => {
    row.source = row.outerHTML;
    if (!old[at]) list.append(row);
    else if (old[at].source !== row.source) old[at].replaceWith(row);
  });
  for (const row of old.slice(rows.length)) row.remove();
  versions = latest;
  markCurrent();
  catchUp();
});

// Entering a move

function setDraft(next) {
  draft = next;
  keptDraft.set(draft && { draft, url: state.url });
  const mode = draft?.mode ?? (state.end ? "play" : "vary");
  $("#mode").textContent = $("#mode").dataset[mode] ?? "";
  $("#input").dataset.mode = mode;
}

const newDraft = (more) =>
  change({ step: state.step, mode: state.end ? "play" : "vary", touches: [], typed: "", mark: "", time: null, ...more });

async function send(next) {
  setDraft({ ...next, naming: $("#naming").checked });
  const [sent, visit] = [draft, ++visits];
  const answer = await asking("touch", {}, sent);
  if (answer.board && sent.typed === $("#typed").value.trim()) keptLine.set(($("#typed").value = ""));
  if (visit !== visits) return;
  if (answer.board) show(answer);
  else entry.show(answer.entry);
}

function touched(touches, { cancelled }) {
  const next = draft ?? newDraft();
  if (cancelled || (!touches.length && !next.typed && ["play", "vary"].includes(next.mode))) {
    show(state, { keepNow: true });
    return catchUp();
  }
  // A move has the time of its first touch. Going back takes its mark off.
  const mark = touches.length < next.touches.length ? "" : next.mark;
  return send({ ...next, touches, mark, time: next.touches.length ? next.time : player.time() });
}

async function type(typed) {
  await arrived;
  entry.touches = [];
  return send({ ...(draft ?? newDraft()), touches: [], mark: "", typed, time: player.time() });
}

on("click", "[data-stands]", (button, event) => isDoubleTap(event) || send({ ...draft, mark: button.dataset.stands }));
on("input", "#typed", (input) => keptLine.set(input.value));
on("change", "#naming", (box) => keptNaming.set(box.checked));
submitting($("#typing"), ({ typed }) => typed.value.trim() && type(typed.value.trim()));

// Mending

async function edit({ edit: mode, typed = "" }) {
  const { game, version, index } = state;
  const before = await asking("place", { game, step: index });
  visits += 1;
  board.show(before.board);
  entry.touches = [];
  await send(newDraft({ game, version, step: index, mode, typed }));
  $("#entry h2")?.focus();
}
on("click", "[data-edit]", ({ dataset }) => travel(() => edit(dataset)));

async function write(path, more) {
  if (pending) return;
  visits += 1;
  const next = await travel(() => asking(path, {}, change(more)));
  if (next.board) show(next);
  else location.assign("/games");
}
on("click", "#undo[aria-disabled=false]", (button, event) => isDoubleTap(event) || write("delete", { index: state.index }));
on("click", "#delete", (button) => confirm(button.dataset.confirm) && write("delete", { index: state.index }));
on("click", "#drop", (button) => confirm(button.dataset.confirm) && write("withdraw"));
on("click", "#withdraw", (button) => confirm(button.dataset.confirm) && write("withdraw", { game: state.root }));

// Stepping

const STEPS = {
  first: () => travel(() => go(state.root, { step: 1 })),
  back: () => travel(() => state.back !== null && go(state.game, { step: state.back })),
  next: () => travel(() => state.end || go(state.game, { step: state.next })),
  last: () => travel(() => go(state.game)),
  flip: () => board.flip($("#flip")),
};
for (const [id, step] of Object.entries(STEPS)) $(`#${id}`).addEventListener("click", step);
on("click", "#moves button", ({ dataset: { game, step } }) => travel(() => go(game, { step })));

const beside = (by) => $("#moves [aria-current]")?.parentElement[by]?.firstElementChild.click();
const KEYS = {
  Home: STEPS.first,
  ArrowLeft: STEPS.back,
  ArrowRight: STEPS.next,
  End: STEPS.last,
  ArrowUp: () => beside("previousElementSibling"),
  ArrowDown: () => beside("nextElementSibling"),
  f: STEPS.flip,
  k: player.toggle,
  "/": () => $("#typed").focus(),
  Backspace: () => draft && entry.back(),
};
addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || $("dialog[open]")) return;
  if (event.key === "Escape" && draft) return entry.cancel();
  if (!KEYS[event.key] || event.target.closest("input:not([type=checkbox]), textarea, select, video")) return;
  event.preventDefault();
  if (!(event.repeat && entry.paused)) KEYS[event.key]();
});

// Dialogs

const keptText = () => kept(`text:${state.game}`);
const PREPARE = {
  async "see-form"({ path, value }) {
    const { totals } = await asking("totals", { game: state.game, step: draft?.step ?? state.step });
    path.replaceChildren(...totals.map(([name, label]) => new Option(label, name)));
    (path.onchange = () => (value.value = totals[path.selectedIndex]?.[2] ?? ""))();
  },
  "result-form": ({ winner }) => state.winner && (winner.value = state.winner),
  async "text-form"({ text }) {
    const stored = await asking("text", { game: state.game });
    const own = keptText().get() ?? stored;
    text.value = own.text;
    text.dataset.version = own.version;
    text.oninput = () => keptText().set({ text: text.value, version: own.version });
  },
};
on("click", "[data-open]", async ({ dataset: { open: id } }) => {
  await PREPARE[id]?.($(`#${id} form`).elements);
  $(`#${id} [role=alert]`).replaceChildren();
  $(`#${id}`).showModal();
});
on("click", "#text-form [data-close]", () => keptText().set(null));
addEventListener("click", ({ target }) => target.closest("#menu summary") || ($("#menu").open = false));

function dialog(id, send) {
  submitting($(`#${id} form`), async (fields) => {
    await send(fields);
    $(`#${id}`).close();
  });
}
// What was seen on the table belongs to this line, wherever in it.
dialog("see-form", ({ path, value }) => {
  if (!state.end && (draft?.mode ?? "vary") === "vary") setDraft(newDraft({ mode: "insert" }));
  return type(`see ${path.value}=${value.valueAsNumber}`);
});
dialog("result-form", ({ winner, manner }) => type(`result ${winner.value} ${manner.value}`));
dialog("details-form", async () => {
  await asking("details", {}, { game: state.root, details: detailsIn($("#details-form")) });
  location.reload();
});
dialog("text-form", async ({ text }) => {
  show(await asking("text", {}, change({ text: text.value, version: Number(text.dataset.version) })));
  keptText().set(null);
});
on("change", "#view", ({ value }) => {
  const next = new URL(location);
  next.searchParams.set("view", value);
  location.replace(next);
});

// The analysis

on("click", "#analyse", (button) => {
  button.ariaExpanded = $("#analysis").hidden;
  $("#analysis").hidden = !$("#analysis").hidden;
});
on("click", "[data-analyse]", async ({ dataset }) => {
  const buttons = $$("[data-analyse]");
  for (const button of buttons) button.disabled = true;
  $("#found").textContent = $("#analysis").dataset.working;
  try {
    const search = { game: state.game, move: dataset.analyse === "turn" ? state.move : null };
    $("#found").innerHTML = (await request(url("analysis"), search, { seconds: 600 })).html;
  } catch (error) {
    $("#found").textContent = error.message;
  }
  for (const button of buttons) button.disabled = false;
});
on("click", "#found [data-at]", async ({ dataset: { game, at, line } }) => {
  await travel(() => go(game, { at }));
  if (line) await send(newDraft({ mode: "vary", typed: line }));
});

// A reload goes on with the move, the line and the notes that were being entered.
const unfinished = keptDraft.get()?.url === state.url && keptDraft.get().draft;
$("#typed").value = keptLine.get() ?? "";
$("#naming").checked = keptNaming.get() ?? false;
show(state);
if (unfinished) {
  entry.touches = unfinished.touches;
  send(unfinished);
} else if (annotations.busy()) go(state.game, { step: state.step }, { seek: false });
