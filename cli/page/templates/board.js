// A board that drawing.py has drawn: turning it round, and reading its cards. It never parses text as markup.

/** Turn round the parts inside `root`, and `root` itself if it is one. */
export function flip(root) {
  for (const part of [root, ...root.querySelectorAll("[data-flipped]")].filter((each) => each.dataset.flipped)) {
    const place = part.getAttribute("transform");
    part.setAttribute("transform", part.dataset.flipped);
    part.dataset.flipped = place;
  }
}

/** Run `change`. If it removes the element that has the focus, give it to that card or pile, or else to `board`. */
export function keepingFocus(board, change) {
  const had = board.contains(document.activeElement) && document.activeElement;
  change();
  if (!had || had.isConnected) return;
  const there = [...board.querySelectorAll("[tabindex]")].filter((each) => each.dataset.path === had.dataset.path);
  (there.find((each) => each.dataset.card === had.dataset.card) ?? there[0] ?? board).focus({ preventScroll: true });
}

/** Show a card's powers, or a pile's cards, in the element `tip`. `cards` maps ids to the elements that describe them. */
export function tips(tip, cards) {
  const spotAt = (event) => event.target.closest?.("[data-card], [data-path][tabindex]");
  const pinned = () => tip.classList.contains("pinned");
  let opener = null;

  function close() {
    const inside = tip.contains(document.activeElement);
    if (inside && opener?.isConnected) opener.focus({ preventScroll: true });
    tip.hidden = true;
    tip.classList.remove("pinned");
  }

  function listing(spot) {
    const [heading, list] = ["h3", "p"].map((name) => document.createElement(name));
    heading.textContent = spot.getAttribute("aria-label");
    list.className = "offers";
    for (const [id, copies] of (spot.dataset.pile?.match(/\S+/g) ?? []).map((item) => item.split(":"))) {
      const button = list.appendChild(document.createElement("button"));
      button.dataset.card = id;
      button.textContent = cards.get(id).firstElementChild.textContent + (copies > 1 ? ` ×${copies}` : "");
    }
    return [heading, list];
  }

  function open(spot, pin) {
    const { card, place } = spot.dataset;
    if (!tip.contains(spot)) opener = spot;
    const box = opener.getBoundingClientRect();
    tip.replaceChildren(...(card ? [cards.get(card).cloneNode(true)] : listing(spot)));
    for (const power of tip.querySelectorAll("li")) power.classList.toggle("active", power.dataset.place === place);
    tip.classList.toggle("pinned", pin);
    tip.hidden = false;
    const { offsetWidth: width, offsetHeight: height } = tip;
    const beside = box.right + width + 16 < innerWidth;
    const below = box.bottom + height + 16 < innerHeight;
    const within = (value, most) => `${Math.max(8, Math.min(value, most - 8))}px`;
    tip.style.left = within(beside ? box.right + 8 : box.left, innerWidth - width);
    tip.style.top = within(beside ? box.top : below ? box.bottom + 8 : box.top - height - 8, innerHeight - height);
    if (pin) tip.focus({ preventScroll: true });
  }

  const preview = (spot) => (spot ? open(spot, false) : close());
  const withText = (spot) => (spot?.dataset.card || spot?.dataset.pile) && spot;
  addEventListener("pointerover", (event) => event.pointerType === "mouse" && !pinned() && preview(withText(spotAt(event))));
  addEventListener("focusin", (event) => !tip.contains(event.target) && event.target.matches(":focus-visible") && preview(spotAt(event)));
  addEventListener("click", (event) => (spotAt(event) ? open(spotAt(event), true) : tip.contains(event.target) || close()));
  addEventListener("keydown", (event) => {
    if (!["Enter", " "].includes(event.key) || !event.target.matches("g[role=button]")) return;
    event.preventDefault();
    open(event.target, true);
  });
  // Tab from the end of an open tip goes on from its card, and not from the end of the page.
  tip.addEventListener("keydown", (event) => {
    const last = [tip, ...tip.querySelectorAll("button")].at(-1);
    if (event.key === "Tab" && event.target === (event.shiftKey ? tip : last)) close();
  });
  return { close };
}
