// A board of boards.py on a page.
import { $, $$ } from "./app.js";
import { flip, keepingFocus, tips } from "./board.js";

const cards = new Map();
const tip = tips($("#tip"), cards);

export class Board {
  /** `element` holds the board, and may have it already. */
  constructor(element) {
    this.element = element;
    this.flipped = false;
    element.tabIndex = -1;
    learn(element);
  }

  show(html) {
    keepingFocus(this.element, () => {
      this.element.innerHTML = html;
      if (this.flipped) flip(this.element);
    });
    learn(this.element);
  }

  /** `button` shows whether it is flipped. */
  flip(button) {
    button.ariaPressed = this.flipped = !this.flipped;
    flip(this.element);
  }
}

/** Take the cards' texts from the templates inside `element`, for whatever has `data-card`. */
export function learn(element) {
  tip.close();
  for (const template of $$("template", element)) {
    for (const card of $$("[data-id]", template.content)) cards.set(card.dataset.id, card);
  }
}
