// Entering a move by touch. The server knows the moves: this only collects the touches, from buttons and from the board.
import { $, $$ } from "./app.js";

const DOUBLE_TAP = { ms: 300, px: 24 };
let last = { timeStamp: -Infinity };

/** Whether a click is the second half of a double tap, which would press whatever has come up under the finger. */
export function isDoubleTap(event) {
  const near = Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < DOUBLE_TAP.px;
  if (event.detail && near && event.timeStamp - last.timeStamp < DOUBLE_TAP.ms) return true;
  last = event;
  return false;
}

export class MoveEntry {
  /** `send(touches)` asks the server, and gives its HTML to `show`. Its second argument says if the move was `cancelled`. */
  constructor(panel, board, send) {
    Object.assign(this, { panel, board, send, touches: [], paused: 0, places: new Map(), firstPlaces: new Map() });
    panel.addEventListener("click", (event) => {
      const button = event.target.closest("[data-touch], [data-back], [data-cancel]");
      if (!button || isDoubleTap(event)) return;
      if ("touch" in button.dataset) this.#go([...this.touches, button.dataset.touch]);
      else if ("back" in button.dataset) this.back();
      else this.cancel();
    });
    const onBoard = (event) => {
      const touches = (event.type === "click" || ["Enter", " "].includes(event.key)) && this.#touchesFor(event.target);
      if (!touches) return;
      event.stopPropagation(); // or the card's text would open
      event.preventDefault();
      if (!isDoubleTap(event)) this.#go(touches);
    };
    for (const type of ["click", "keydown"]) board.element.addEventListener(type, onBoard);
  }

  back() {
    this.#go(this.touches.length ? this.touches.slice(0, -1) : null);
  }

  cancel() {
    this.#go(null);
  }

  async #go(touches) {
    if (this.paused || this.panel.ariaBusy === "true") return;
    this.panel.ariaBusy = "true";
    this.touches = touches ?? [];
    try {
      await this.send(this.touches, { cancelled: !touches });
    } finally {
      this.panel.ariaBusy = "false";
    }
  }

  /** A second touch of the first card lets go of it, and a touch of another card that can move takes that one. */
  #touchesFor(target) {
    const spot = target.closest("[data-path]");
    const within = (places) => spot && keys(spot).map((key) => places.get(key)).find(Boolean);
    const [next, first] = [within(this.places), within(this.firstPlaces)];
    const mayRestart = first && this.touches.length === 1 && $("[data-kind=move]", this.panel);
    if (mayRestart && first.value === this.touches[0]) return [];
    if (mayRestart && (!next || (next.forbidden && !first.forbidden))) return [first.value];
    return next && [...this.touches, next.value];
  }

  /** Show a prompt, after the board. Anything else, or nothing, takes the panel's place and leaves the board unlit. */
  show(html) {
    const focused = this.panel.contains(document.activeElement);
    this.panel.innerHTML = html;
    const prompt = $("[data-touched]", this.panel);
    if (prompt) this.touches = this.touches.slice(0, Number(prompt.dataset.touched));
    this.places = new Map();
    for (const button of $$("[data-paths]", this.panel).reverse()) {
      const choice = { value: button.dataset.touch, forbidden: button.matches(".forbidden"), verb: button.matches(".verb") };
      for (const path of button.dataset.paths.split(" ")) this.places.set(path, choice);
    }
    if (!this.touches.length) this.firstPlaces = this.places;
    this.#light();
    // On a touch screen, the keyboard would cover the choices.
    const search = matchMedia("(pointer: fine)").matches && this.touches.length && $(".finder input", this.panel);
    (search || (focused && $("h2", this.panel)) || null)?.focus({ preventScroll: true });
  }

  #light() {
    for (const spot of $$("[data-path]", this.board.element)) {
      const [next, first] = [this.places, this.firstPlaces].map((places) => keys(spot).map((key) => places.get(key)).find(Boolean));
      spot.classList.toggle("touchable", Boolean(next));
      spot.classList.toggle("lit", Boolean(next && !next.forbidden && this.touches.length));
      spot.classList.toggle("held", Boolean(first && !first.verb && first.value === this.touches[0]));
    }
  }
}

const keys = ({ dataset: { path, card } }) => [`${path}:${card}`, path];
