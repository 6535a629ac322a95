// Shows the frames that the page was written with. It knows no rule and no word. It follows board.js in one module.
const PLAY_EVERY = 1400; // milliseconds
const PER_LETTER = 60; // more milliseconds, for each letter of a note or a finding
const $ = (id) => document.getElementById(id);
const frames = JSON.parse($("frames").textContent);
for (const frame of frames) frame.board = Object.assign([], frames[frame.back]?.board, frame.board);
const parts = [...$("parts").content.firstElementChild.children];
const involved = [...$("involved").content.children];
const tip = tips($("tip"), new Map([...$("cards").content.children].map((card) => [card.dataset.id, card])));
const rows = [...$("moves").children];
const links = rows.map((row) => row.firstElementChild);
const mainLine = [...frames.keys()].filter((index) => frames[index].leave === undefined);
const named = new Map([["", 0], ["end", mainLine.at(-1)], ["0", 0]]);
frames.forEach((frame, index) => frame.names.slice(1).forEach((label) => named.has(label) || named.set(label, index)));
frames.forEach((frame, index) => named.set(frame.names[0], index));
const pressed = (id) => $(id).getAttribute("aria-pressed") === "true";
let here = 0;
let playing, addressing, telling; // timers

function drawn(number) {
  const part = parts[number].cloneNode(true);
  if (pressed("flip")) flip(part);
  return part;
}

/** What happened at a stop: the headline and the notation of its row, the row's template, and the cards involved. */
function told(index) {
  const [link, now] = [links[index], rows[index].lastElementChild.content.cloneNode(true)];
  const copies = (elements) => [...elements].map((each) => each.cloneNode(true));
  const [heading, list] = ["h2", "ul"].map((name) => document.createElement(name));
  const headline = link.querySelector("span");
  heading.dataset.seat = headline.dataset.seat;
  heading.append(...copies(headline.childNodes).filter((each) => !each.matches?.(".tag")));
  now.firstElementChild.after(heading, ...copies(link.querySelectorAll("code")));
  Object.assign(now.querySelector(".copy"), { href: link.hash, title: $("toast").dataset.link });
  list.className = "involved";
  list.append(...copies((frames[index].cards ?? []).map((number) => involved[number])));
  if (list.firstChild) now.append(list);
  return now;
}

function show(index) {
  const [old, frame, focus] = [frames[here], frames[index], document.activeElement];
  const [inList, inNow] = [$("moves"), $("now")].map((panel) => panel.contains(focus));
  tip.close();
  keepingFocus($("board"), () => {
    const regions = $("regions").children;
    frame.board.forEach((part, place) => part !== old.board[place] && regions[place].replaceWith(drawn(part)));
  });
  $("changes").replaceChildren(...frame.changes.map(drawn));
  $("now").replaceChildren(told(index));
  for (const cursor of document.querySelectorAll(".cursor")) {
    cursor.setAttribute("transform", `translate(${frame.x})`);
    cursor.classList.toggle("away", frame.leave !== undefined);
  }
  document.querySelectorAll(".chance").forEach((chance, seat) => (chance.textContent = frame.chance[seat]));
  document.querySelectorAll(".gauge").forEach((gauge, seat) => (gauge.textContent = frame.life[seat]));
  links[here].removeAttribute("aria-current");
  links[here].tabIndex = -1;
  links[index].setAttribute("aria-current", "step");
  links[index].tabIndex = 0;
  here = index;
  // A button that is `disabled` would lose the focus.
  for (const [id, place] of Object.entries(places)) $(id).setAttribute("aria-disabled", [undefined, here].includes(place()));
  if (inList || inNow) (inList ? links[index] : $("now")).focus({ preventScroll: true });
  // Only the list scrolls: on a phone the board must stay where it is.
  const list = $("list");
  const top = rows[index].offsetTop;
  if (top < list.scrollTop + 30 || top + rows[index].offsetHeight > list.scrollTop + list.clientHeight - 60) {
    list.scrollTop = top - list.clientHeight / 3;
  }
  $("now").scrollTop = 0;
}

function go(index) {
  if (index === undefined) return;
  show(index);
  // Browsers limit how often the address may change, and a held key goes faster than that.
  clearTimeout(addressing);
  addressing = setTimeout(settleAddress, 150);
}

function settleAddress() {
  clearTimeout(addressing);
  if (placeOf(location.hash) !== here) history.replaceState(null, "", links[here].getAttribute("href"));
}

function tell(message, detail = "") {
  $("toast").textContent = $("toast").dataset[message].replace("{}", () => detail);
  clearTimeout(telling);
  telling = setTimeout(() => ($("toast").textContent = ""), 3500);
}

/** The next frame one way that has a flag. From the end of a variation it goes on in the line that it left. */
function seek(way, flag) {
  const after = (index) => frames[index][way] ?? (frames[index].leave === undefined ? undefined : after(frames[index].leave));
  let index = after(here);
  while (index !== undefined && !frames[index][flag]) index = after(index);
  return index;
}

function turn(way) {
  let index = here;
  do index = frames[index][way] ?? index;
  while (frames[index][way] !== undefined && !frames[index].turn);
  return index;
}

function play(on) {
  clearTimeout(playing);
  $("play").setAttribute("aria-pressed", on);
  if (!on) return;
  if (frames[here].next === undefined) go(0);
  const step = () => (go(frames[here].next), play(frames[here].next !== undefined));
  playing = setTimeout(step, PLAY_EVERY + PER_LETTER * (frames[here].letters ?? 0));
}

function jump(index) {
  play(false);
  go(index);
}

function decoded(hash) {
  try {
    return decodeURIComponent(hash.slice(1));
  } catch {
    return hash.slice(1);
  }
}

const placeOf = (hash) => named.get(decoded(hash));

function followAddress() {
  clearTimeout(addressing);
  play(false);
  show(placeOf(location.hash) ?? here);
  if (placeOf(location.hash) === undefined) tell("missing", `#${decoded(location.hash).slice(0, 40)}`);
}

function toNote(way) {
  const index = seek(way, "noted");
  if (index === undefined) tell("noNote");
  jump(index);
}

const places = {
  first: () => 0,
  back: () => frames[here].back,
  next: () => frames[here].next,
  last: () => mainLine.at(-1),
  note: () => seek("next", "noted"),
};
const actions = {
  ...Object.fromEntries(Object.entries(places).map(([id, place]) => [id, () => jump(place())])),
  note: () => toNote("next"),
  play: () => play(!pressed("play")),
  flip: () => {
    $("flip").setAttribute("aria-pressed", !pressed("flip"));
    flip($("board"));
  },
  notation: () => {
    $("notation").setAttribute("aria-pressed", !pressed("notation"));
    choose("notation", pressed("notation") ? "shown" : "hidden");
  },
};
const inList = () => $("moves").contains(document.activeElement);
const keys = {
  Home: actions.first,
  ArrowLeft: actions.back,
  ArrowRight: actions.next,
  End: actions.last,
  ArrowUp: () => jump(inList() ? Math.max(here - 1, 0) : turn("back")),
  ArrowDown: () => jump(inList() ? Math.min(here + 1, rows.length - 1) : turn("next")),
  Escape: () => ($("tip").hidden ? jump(frames[here].leave) : tip.close()),
  KeyF: actions.flip,
  KeyN: (event) => toNote(event.shiftKey ? "back" : "next"),
  KeyP: actions.play,
  KeyT: actions.notation,
  KeyV: () => jump(frames[here].enter),
};
for (const [id, action] of Object.entries(actions)) $(id).addEventListener("click", action);
addEventListener("keydown", (event) => {
  // With a Korean or Japanese input method on, a letter key is known only by its place.
  const action = /^[a-z]$/i.test(event.key) ? keys[`Key${event.key.toUpperCase()}`] : (keys[event.key] ?? keys[event.code]);
  if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action(event);
});
addEventListener("hashchange", followAddress);

function scrub(event) {
  const { x } = new DOMPoint(event.clientX, event.clientY).matrixTransform(event.currentTarget.getScreenCTM().inverse());
  jump(mainLine.reduce((best, index) => (Math.abs(frames[index].x - x) < Math.abs(frames[best].x - x) ? index : best)));
}
for (const chart of document.querySelectorAll(".chart")) {
  chart.addEventListener("click", scrub);
  // A finger that moves on the chart scrolls the page, so only a mouse drags the cursor.
  chart.addEventListener("pointermove", (event) => event.pointerType === "mouse" && event.buttons && scrub(event));
}

async function copy(address) {
  try {
    await navigator.clipboard.writeText(address);
    tell("copied");
  } catch {
    tell("notCopied");
  }
}

addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='#']");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  settleAddress();
  if (link.classList.contains("copy")) return copy(link.href);
  if (placeOf(link.hash) !== here) history.pushState(null, "", link.hash);
  jump(placeOf(link.hash));
  if ($("board").getBoundingClientRect().top < 0) scrollTo(0, 0);
});

$("notation").setAttribute("aria-pressed", document.documentElement.dataset.notation === "shown");
followAddress();
