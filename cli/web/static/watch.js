// The spectators' page. It follows the game, except while the reader looks at an earlier move.
import { $, $$, address, follow, on, request, toast } from "./app.js";
import { Board } from "./table.js";

const { game } = $("#watch").dataset;
const board = new Board($("#board"));
let latest = null;
let looking = null; // the earlier move that is asked for

function mark() {
  const current = $$("#moves button").findLast((each) => Number(each.dataset.move) === (looking ?? latest.end));
  for (const each of $$("#moves button")) each.ariaCurrent = each === current ? "step" : null;
  $("#live").ariaPressed = looking === null;
}

function show(frame) {
  board.show(frame.board);
  $("#now").innerHTML = frame.now;
}

async function go(move) {
  if (!latest) return;
  const wanted = (looking = move < latest.end ? Math.max(move, 0) : null);
  history.replaceState(null, "", address("/live", { game, at: looking }));
  mark();
  const frame = wanted === null ? latest : await request(address("/live/move", { game, at: wanted }));
  if (wanted === looking) show(frame);
}

follow(address("/live/game", { follow: game }), (data) => {
  if (data.error) return toast(data.error, true);
  const [first, focused] = [!latest, document.activeElement];
  latest = data;
  $("#about").innerHTML = data.about;
  $("#moves").innerHTML = data.moves;
  if (!focused.isConnected) document.getElementById(focused.id)?.focus();
  if (first) go(parseInt(new URLSearchParams(location.search).get("at")));
  else if (looking === null || looking >= latest.end) go(Infinity);
  else mark();
});

const step = (by) => go((looking ?? latest?.end) + by);
const actions = {
  back: () => step(-1),
  next: () => step(1),
  live: () => go(Infinity),
  flip: () => board.flip($("#flip")),
};
const KEYS = { ArrowLeft: actions.back, ArrowRight: actions.next, Home: () => go(0), End: actions.live, f: actions.flip };
on("click", "#controls button", (button) => actions[button.id]());
on("click", "#moves button", (button) => go(Number(button.dataset.move)));
addEventListener("keydown", (event) => {
  if (!KEYS[event.key] || event.altKey || event.ctrlKey || event.metaKey || event.target.matches("input, select")) return;
  event.preventDefault();
  KEYS[event.key]();
});
