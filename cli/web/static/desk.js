// The desk. The address is the dispute: each touch changes it, so Back undoes a touch and a reload loses nothing.
import { $, $$, Refused, on, request } from "./app.js";
import { MoveEntry, isDoubleTap } from "./entry.js";
import { Board } from "./table.js";
import { showRuling } from "./desk-ruling.js";
import "./desk-lookup.js";

const ONCE = ["state", "value", "card"]; // the server turns these into facts
const NO_MOVE = { touch: null, typed: null, naming: null };
const board = new Board($("#board"));
const entry = new MoveEntry($("#prompt"), board, (touch, { cancelled }) => go(cancelled ? NO_MOVE : { touch, about: null }));
let query = new URLSearchParams(location.search);
let line = ""; // the move in question, once it is whole
let answered = false; // whether it has clauses after its first
let queue = Promise.resolve();
let waiting = 0;

const isBegun = (query) => ["touch", "typed", "move"].some((key) => query.has(key));

function changed(from, changes) {
  const next = new URLSearchParams(from);
  for (const [key, values] of Object.entries(changes)) {
    next.delete(key);
    for (const value of [values ?? []].flat()) next.append(key, value);
  }
  return next;
}

/** Touches are taken in their order, each on what the one before has left. `changes` may be a function. */
function go(changes, { remember = true } = {}) {
  $("#desk").ariaBusy = ++waiting > 0;
  const done = queue.then(() => load(changed(query, changes.call?.() ?? changes), remember)).finally(() => ($("#desk").ariaBusy = --waiting > 0));
  queue = done.catch(() => {});
  return done;
}

async function load(wanted, remember) {
  // Under other facts the same touches could give other answers, so a move that has some is kept as its line.
  if (line && answered && (wanted.has("state") || wanted.get("step") === "place")) wanted = changed(wanted, { typed: line, touch: null });
  let data;
  try {
    data = await request(`/desk/table?${wanted}`);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    entry.touches = query.getAll("touch");
    $("#trouble span").textContent = error.message;
    $("#afresh").hidden = !isBegun(wanted) || wanted.get("step") === "place";
    $("#trouble").scrollIntoView({ block: "nearest" });
    return false;
  }
  query = changed(wanted, { ...Object.fromEntries(ONCE.map((key) => [key, null])), fact: data.facts, place: data.place || null });
  await show(data);
  if (data.prompt) query = changed(query, { touch: entry.touches });
  history[remember ? "pushState" : "replaceState"](null, "", `?${query}`);
  return true;
}

function fill(element, html) {
  const focused = element.contains(document.activeElement) && document.activeElement;
  element.innerHTML = html ?? "";
  element.hidden = !html;
  const same = (each) => (each.id || each.dataset.fact) && each.id === focused.id && each.dataset.fact === focused.dataset.fact;
  if (focused) ($$("button:enabled, input", element).find(same) ?? element).focus({ preventScroll: true });
}

async function show(data) {
  const step = query.get("step") ?? (query.has("game") ? "move" : "place");
  const ruling = step === "ruling" && Boolean(data.verdict);
  const begun = isBegun(query);
  ({ line, answered } = data);
  $("#trouble span").textContent = "";
  board.show(data.board);
  for (const spot of data.panel ? $$("[data-path*='.']", board.element) : []) {
    spot.classList.toggle("picked", spot.dataset.path === data.place);
    if (!spot.role) Object.assign(spot, { tabIndex: 0, role: "button", ariaLabel: spot.dataset.path }); // an empty place
  }
  fill($("#record"), data.record);
  fill($("#panel"), data.panel);
  fill($("#verdict"), ruling ? "" : data.verdict);
  entry.touches = query.getAll("touch");
  entry.show(data.prompt ?? "");
  $("#prompt").hidden = !data.prompt;
  $("#typing").hidden = Boolean(data.verdict);
  $("#typing input").placeholder = $("#typing input").dataset[data.panel ? "place" : "move"];
  if ($("#more")) $("#more").hidden = !line;
  if (query.has("game")) $("#view").ariaPressed = query.has("view");
  else {
    $("#place").ariaPressed = step === "place";
    $("#resume").ariaPressed = step !== "place";
    $("#resume").hidden = !begun;
    for (const button of $$("#steps [data-seat]")) {
      button.hidden = begun;
      button.ariaPressed = step !== "place" && data.facts.includes(`turn=${button.dataset.seat}`);
    }
  }
  $("#ruling").hidden = !ruling;
  if (ruling) await showRuling(changed(query, { move: moves(), ...NO_MOVE }));
  if (data.verdict) {
    $(ruling ? "#ruling" : "#verdict").focus({ preventScroll: true });
    scrollTo(0, 0);
  }
}

const moves = () => [...query.getAll("move"), ...(line ? [line] : [])];

on("click", "[data-go]", (button, event) => isDoubleTap(event) || go(JSON.parse(button.dataset.go)));
on("click", "[data-drop]", (button, event) => isDoubleTap(event) || go({ state: query.getAll("fact")[button.dataset.drop].split("=")[0] }));
on("change", "[data-state]", (input) => go({ state: input.dataset.state, value: input.value.trim() || null }));
on("change", "#at", (input) => go({ at: input.value === input.max ? null : input.value, about: null, ...NO_MOVE }, { remember: false }));
on("click", "#next", () => go(() => ({ move: moves(), ...NO_MOVE })));
on("click", "#again", () => go(() => ({ move: moves().slice(0, -1), ...NO_MOVE })));
on("click", "#afresh", () => go({ step: "move", move: null, ...NO_MOVE }));
on("click", "#more", () => go(() => ({ touch: [...query.getAll("touch"), "#more"] })));
on("click", "#view", (button) => (query.has("view") || confirm(button.dataset.sure)) && go({ view: query.has("view") ? null : "all" }));
on("submit", "#typing", async (form, event) => {
  event.preventDefault();
  const [input, placing] = [$("input", form), !$("#panel").hidden];
  const typed = input.value.trim();
  if (typed && (await go(placing ? { fact: [...query.getAll("fact"), typed] } : { typed, touch: null }))) input.value = "";
});

// While cards are being placed, a touch of the board picks a place.
for (const type of ["click", "keydown"]) {
  board.element.addEventListener(type, (event) => {
    const spot = event.target.closest("[data-path]");
    if (!spot || $("#panel").hidden || (type === "keydown" && !["Enter", " "].includes(event.key))) return;
    event.stopPropagation();
    event.preventDefault();
    const place = spot.dataset.path === query.get("place") ? null : spot.dataset.path;
    go({ place }, { remember: false }).then(() => type === "keydown" && $("#panel").focus());
  });
}

addEventListener("popstate", () => {
  [query, line] = [new URLSearchParams(location.search), ""];
  go({}, { remember: false });
});
go({}, { remember: false });
