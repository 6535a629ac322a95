// The powers of the card in the form. One box takes a few words, and offers the powers that have them.
import { $, $$, on, request } from "./app.js";
import { element, isTable, numberIn } from "./cards-tables.js";

const likesOf = (power) => [power?.like ?? []].flat();
const timingKeys = (row) => new Set($$(".timing option", row).map((option) => option.value.split("=")[0]).filter(Boolean));

function chip(form, label, part) {
  const button = element("button", { className: "button small", textContent: `${label} ✕`, ariaLabel: `${form.dataset.remove}: ${label}` });
  button.dataset.part = part;
  return button;
}

function numberBox(key, value) {
  const label = element("label", { className: "number" });
  label.append(element("span", { textContent: key }), element("input", { name: key, value, inputMode: "numeric", autocomplete: "off" }));
  return label;
}

/** `worded` has what the server makes of each power. One with a mistake is missing there, and keeps its boxes. */
export function showPowers(form, table, worded) {
  for (const row of $$(".power", form)) {
    const [power, told] = [table[row.dataset.place], worded[row.dataset.place]];
    const parts = likesOf(power).map((key, index) => chip(form, form.dataset.like.replace("{}", () => told?.likes[index] ?? key), index));
    if (power?.does) parts.push(chip(form, power.does, "does"));
    if (power?.text) parts.push(chip(form, form.dataset.text, "text"));
    if ($(".parts", row).textContent !== parts.map((each) => each.textContent).join("")) $(".parts", row).replaceChildren(...parts);
    $(".reads", row).textContent = told?.text ?? "";
    if (told?.unchecked) $(".reads", row).append(" ", element("span", { className: "tag notice", textContent: form.dataset.unchecked }));
    const numbers = Object.entries(told?.numbers ?? {});
    if (told && !$(".numbers", row).contains(document.activeElement)) $(".numbers", row).replaceChildren(...numbers.map((each) => numberBox(...each)));
    for (const key of timingKeys(row)) if (power?.[key]) $(".timing", row).value = `${key}=${power[key]}`;
  }
}

/** `current` gives the card's table, its game and its kind. `changed` is called after each edit. */
export function editPowers(form, current, changed) {
  function edit(inside, change) {
    const [row, { table }] = [inside.closest(".power"), current()];
    const { place } = row.dataset;
    if (!isTable(table[place])) table[place] = {};
    change(table[place], row);
    for (const [key, value] of Object.entries(table[place])) if (value === "") delete table[place][key];
    if (!Object.keys(table[place]).length) delete table[place];
    changed();
  }

  // The numbers belong to the old parts, so they go when those change.
  function setLikes(power, row, likes) {
    for (const input of $$(".numbers input", row)) delete power[input.name];
    $(".numbers", row).replaceChildren();
    power.like = likes.length > 1 ? likes : (likes[0] ?? "");
  }

  async function search(input) {
    const [row, words, { table, game, kind }] = [input.closest(".power"), input.value.trim(), current()];
    const { place } = row.dataset;
    const timing = Object.fromEntries([...timingKeys(row)].filter((key) => table[place]?.[key]).map((key) => [key, table[place][key]]));
    const { found } = words ? await request("/cards/powers", { game, kind, place, words, timing }) : { found: [] };
    if (input.value.trim() !== words) return;
    const own = words ? [{ key: "", text: words, name: form.dataset.own }] : [];
    $(".found", row).replaceChildren(
      ...[...found, ...own].map(({ key, text, name }) => {
        const button = element("button", { value: key, className: key ? "" : "own" });
        button.append(element("span", { textContent: text }), element("small", { textContent: name }));
        return button;
      }),
    );
  }

  on("input", ".words", search, form);
  on("click", ".found button", (button) =>
    edit(button, (power, row) => {
      const input = $(".words", row);
      if (button.value) setLikes(power, row, [...likesOf(power), button.value]);
      else power.text = input.value.trim();
      input.value = "";
      input.focus();
      $(".found", row).replaceChildren();
    }), form);
  on("click", "[data-part]", (button) =>
    edit(button, (power, row) => {
      const { part } = button.dataset;
      if (part === "text") $(".words", row).value = $(".reads", row).firstChild?.data ?? ""; // so that it can be reworded
      if (part in power) power[part] = "";
      else setLikes(power, row, likesOf(power).filter((_, index) => index !== Number(part)));
      $(".words", row).focus();
      button.remove();
      search($(".words", row));
    }), form);
  on("input", ".numbers input", (input) => edit(input, (power) => (power[input.name] = numberIn(input.value))), form);
  on("change", ".timing", (select) =>
    edit(select, (power, row) => {
      for (const key of timingKeys(row)) delete power[key];
      const [key, value] = select.value.split("=");
      if (key) power[key] = value;
    }), form);
  on("keydown", ".words, .found button", (from, event) => {
    const stops = $$(".words, .found button", from.closest(".power"));
    const by = { ArrowDown: 1, ArrowUp: -1, Enter: from === stops[0] && 1 }[event.key];
    if (!by || event.isComposing) return;
    event.preventDefault();
    stops[stops.indexOf(from) + by]?.focus();
  }, form);
}
