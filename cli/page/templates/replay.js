"use strict";
// Shows the frames that the page was written with. It knows no rule and no word, and never parses text as markup.
(() => {
  const PLAY_EVERY = 1400; // milliseconds
  const $ = (id) => document.getElementById(id);
  const frames = JSON.parse($("frames").textContent);
  const parts = [...$("parts").content.firstElementChild.children];
  const cards = new Map([...$("cards").content.children].map((card) => [card.dataset.id, card]));
  const rows = [...$("moves").children];
  const mainLine = [...frames.keys()].filter((index) => frames[index].leave === undefined);
  const named = new Map([["end", mainLine.at(-1)], ["0", 0]]);
  frames.forEach((frame, index) => frame.names.slice(1).forEach((label) => named.has(label) || named.set(label, index)));
  frames.forEach((frame, index) => named.set(frame.names[0], index));
  const tip = $("tip");
  let here = 0;
  let player = 0;
  let addressing = 0;

  function show(index) {
    const old = frames[here];
    const frame = frames[index];
    const regions = $("regions").children;
    frame.board.forEach((part, place) => {
      if (part !== old.board[place]) regions[place].replaceWith(parts[part].cloneNode(true));
    });
    $("changes").replaceChildren(...frame.changes.map((part) => parts[part].cloneNode(true)));
    $("now").replaceChildren(rows[index].lastElementChild.content.cloneNode(true));
    $("cursor").setAttribute("transform", `translate(${frame.x})`);
    $("cursor").classList.toggle("away", frame.leave !== undefined);
    document.querySelectorAll(".gauge").forEach((gauge, seat) => (gauge.textContent = frame.gauges[seat]));
    $("first").disabled = $("back").disabled = frame.back === undefined;
    $("next").disabled = frame.next === undefined;
    $("last").disabled = index === mainLine.at(-1);
    rows[here].firstElementChild.removeAttribute("aria-current");
    rows[index].firstElementChild.setAttribute("aria-current", "step");
    here = index;
    closeTip();
    // Only the list scrolls: on a phone the board must stay where it is.
    const list = $("moves");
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
    addressing = setTimeout(() => history.replaceState(null, "", rows[here].firstElementChild.getAttribute("href")), 150);
  }

  function seek(way, flag) {
    let index = here;
    while (frames[index][way] !== undefined) {
      index = frames[index][way];
      if (frames[index][flag]) break;
    }
    return index;
  }

  function play(on) {
    clearInterval(player);
    if (on && frames[here].next === undefined) go(0);
    player = on && setInterval(() => (go(frames[here].next), frames[here].next === undefined && play(false)), PLAY_EVERY);
    $("play").setAttribute("aria-pressed", on);
  }

  function jump(index) {
    play(false);
    go(index);
  }

  function placeOf(hash) {
    try {
      return named.get(decodeURIComponent(hash.slice(1)));
    } catch {
      return undefined;
    }
  }

  const actions = {
    first: () => jump(0),
    back: () => jump(frames[here].back),
    play: () => play(!player),
    next: () => jump(frames[here].next),
    last: () => jump(mainLine.at(-1)),
    theme: () => {
      const root = document.documentElement;
      root.className = getComputedStyle(root).colorScheme === "dark" ? "light" : "dark";
    },
  };
  const keys = {
    Home: actions.first,
    ArrowLeft: actions.back,
    ArrowRight: actions.next,
    End: actions.last,
    ArrowUp: () => jump(seek("back", "turn")),
    ArrowDown: () => jump(seek("next", "turn")),
    Escape: () => (tip.hidden ? jump(frames[here].leave) : closeTip()),
    KeyN: (event) => jump(seek(event.shiftKey ? "back" : "next", "noted")),
    KeyV: () => jump(frames[here].enter),
    KeyP: actions.play,
  };
  for (const [id, action] of Object.entries(actions)) $(id).addEventListener("click", action);
  addEventListener("keydown", (event) => {
    // With a Korean or Japanese input method on, a letter key is known only by its place.
    const action = keys[/^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : event.key] ?? keys[event.code];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action(event);
  });
  addEventListener("hashchange", () => jump(placeOf(location.hash)));

  function scrub(event) {
    const { x } = new DOMPoint(event.clientX, event.clientY).matrixTransform($("chart").getScreenCTM().inverse());
    jump(mainLine.reduce((best, index) => (Math.abs(frames[index].x - x) < Math.abs(frames[best].x - x) ? index : best)));
  }
  $("chart").addEventListener("click", scrub);
  $("chart").addEventListener("pointermove", (event) => event.buttons && scrub(event));

  function closeTip() {
    tip.hidden = true;
    tip.classList.remove("pinned");
  }

  function pile(listing) {
    const list = document.createElement("p");
    list.className = "offers";
    for (const [id, copies] of listing.split(" ").map((item) => item.split(":"))) {
      const button = list.appendChild(document.createElement("button"));
      button.dataset.card = id;
      button.textContent = cards.get(id).firstElementChild.textContent + (copies > 1 ? ` ×${copies}` : "");
    }
    return list;
  }

  function openTip(target, pinned) {
    const { card, place } = target.dataset;
    const box = target.getBoundingClientRect();
    tip.replaceChildren(card ? cards.get(card).cloneNode(true) : pile(target.dataset.pile));
    for (const power of tip.querySelectorAll("li")) power.classList.toggle("active", power.dataset.place === place);
    tip.classList.toggle("pinned", pinned);
    tip.hidden = false;
    const { offsetWidth: width, offsetHeight: height } = tip;
    const beside = box.right + width + 16 < innerWidth;
    const below = box.bottom + height + 16 < innerHeight;
    const within = (value, most) => `${Math.max(8, Math.min(value, most - 8))}px`;
    tip.style.left = within(beside ? box.right + 8 : box.left, innerWidth - width);
    tip.style.top = within(beside ? box.top : below ? box.bottom + 8 : box.top - height - 8, innerHeight - height);
  }

  const cardAt = (event) => event.target.closest("[data-card], [data-pile]");
  addEventListener("pointerover", (event) => {
    if (event.pointerType !== "mouse" || tip.classList.contains("pinned")) return;
    if (cardAt(event)) openTip(cardAt(event), false);
    else closeTip();
  });
  addEventListener("click", (event) => {
    if (cardAt(event)) return openTip(cardAt(event), true);
    closeTip();
    const link = event.target.closest("a[href^='#']");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    jump(placeOf(link.getAttribute("href")));
    if ($("board").getBoundingClientRect().top < 0) scrollTo(0, 0);
  });

  show(placeOf(location.hash) ?? 0);
})();
