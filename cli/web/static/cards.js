// The form over a pack file. `draft` holds the file's tables, so keys that the form does not show are kept as they are.
import { $, $$, address, on, request } from "./app.js";
import { editPowers, showPowers } from "./cards-powers.js";
import { element, get, numberIn, set } from "./cards-tables.js";

const KEPT = "gibo:cards";
const form = $("#card");
let draft = JSON.parse(localStorage.getItem(KEPT));
let checked = { mistakes: [], powers: {} };
let strict = false; // blank fields are marked only once the user has tried to save
let checks = 0;

const card = () => draft.cards[draft.card];
const body = ({ heading, cards, card, version } = draft) => ({ heading, cards, card, version });
const keep = () => localStorage.setItem(KEPT, JSON.stringify(draft));
const tableOf = (input) => (form.contains(input) ? card() : draft.heading);
const nameOf = (id) => [document.documentElement.lang, "en", "ko", "ja"].map((code) => get(draft.cards[id], `name.${code}`)).find(Boolean) ?? id;

async function check() {
  const number = ++checks;
  const answer = await request("/cards/check", body());
  if (number !== checks) return;
  checked = answer;
  if (card() && !form.firstChild) showForm(checked.kind);
  if (card()) showPowers(form, card(), checked.powers);
  showMistakes();
}

let waiting;
function changed() {
  draft.saved = false;
  keep();
  $("#outcome").replaceChildren();
  clearTimeout(waiting);
  checks++;
  waiting = setTimeout(check, 120);
}

function fill(root, table) {
  for (const input of $$("[data-key]", root)) {
    const value = get(table, input.dataset.key);
    input[input.type === "checkbox" ? "checked" : "value"] = value ?? "";
  }
}

function showForm(kind) {
  const template = $$("template[data-form]").find((each) => each.dataset.form === `${draft.heading.game} ${kind}`);
  form.replaceChildren(...(template && card() ? [template.content.cloneNode(true)] : []));
  form.hidden = !form.firstChild;
  if (form.hidden) return;
  form.dataset.shown = kind;
  for (const select of $$("[data-refers]", form)) {
    const own = Object.keys(draft.cards).filter((id) => select.dataset.refers.split(" ").includes(draft.cards[id].kind));
    select.firstElementChild.after(...own.map((id) => new Option(nameOf(id), id)));
  }
  fill(form, card());
  $("#id").value = draft.card;
  showPowers(form, card(), {});
}

function showMistakes() {
  const within = (key, prefix) => `${key}.`.startsWith(`${prefix}.`);
  const of = (id) => checked.mistakes.filter(({ key }) => within(key, `cards.${id}`));
  const paragraphs = (mistakes) => mistakes.map(({ text }) => element("p", { className: strict ? "alert" : "notice", textContent: text }));
  const above = checked.mistakes.filter(({ key }) => !key.startsWith("cards.") && (strict || key !== "cards"));
  $("#heading .mistakes").replaceChildren(...paragraphs(above));
  for (const input of $$("#editor [data-key]")) {
    const own = (form.contains(input) ? `cards.${draft.card}.` : "") + input.dataset.key;
    input.ariaInvalid = Boolean(strict || input.value) && checked.mistakes.some(({ key }) => within(own, key) && key !== "cards");
  }
  const blank = ({ key }) => $$("[data-key]", form).some((input) => !input.value && `cards.${draft.card}.${input.dataset.key}` === key);
  $(".mistakes", form)?.replaceChildren(...paragraphs(of(draft.card).filter((each) => strict || !blank(each))));

  const focused = $("#list").contains(document.activeElement);
  $("#list").replaceChildren(
    ...Object.keys(draft.cards).map((id) => {
      const [item, button] = [element("li"), element("button", { value: id, textContent: nameOf(id), ariaCurrent: id === draft.card })];
      if (of(id).length) button.append(element("span", { className: "tag notice", textContent: $("#list").dataset.mistakes }));
      item.append(button);
      return item;
    }),
  );
  if (focused) $("#list [aria-current=true]")?.focus();
}

function pick(id = "", kind) {
  draft.card = id;
  keep();
  showForm(kind ?? card()?.kind);
  showMistakes();
  return check();
}

function start(opened) {
  draft = opened;
  [strict, checked] = [Boolean(draft && Object.keys(draft.cards).length && draft.saved), { mistakes: [], powers: {} }];
  $("#start").hidden = Boolean(draft);
  $("#editor").hidden = $("#new").hidden = !draft;
  $("#outcome").replaceChildren();
  if (!draft) return keep();
  for (const row of $$(".adding")) row.hidden = row.dataset.for !== draft.heading.game;
  fill($("#heading"), draft.heading);
  pick(draft.card ?? Object.keys(draft.cards)[0]);
}

// Ids

function freeId(wanted) {
  let id = wanted;
  for (let number = 2; id !== draft.card && Object.hasOwn(draft.cards, id); number++) id = `${wanted}-${number}`;
  return id;
}

const slug = (name = "") => name.normalize("NFKD").toLowerCase().replace(/\p{M}/gu, "").match(/[a-z][a-z0-9]*(?:[^a-z0-9]+[a-z0-9]+)*/)?.[0].replace(/[^a-z0-9]+/g, "-");

/** The card keeps its place in the file, and the cards that belong to it follow. */
function rename(wanted) {
  const [old, id] = [draft.card, freeId(wanted)];
  const kind = card().kind;
  for (const other of Object.values(draft.cards)) if (kind && other[kind] === old) other[kind] = id;
  draft.cards = Object.fromEntries(Object.entries(draft.cards).map(([key, table]) => [key === old ? id : key, table]));
  $("#id").value = draft.card = id;
}

// Typing

on("input", "#editor [data-key]", (input) => {
  const { key } = input.dataset;
  const unnamed = key === "name.en" && (/^card(-\d+)?$/.test(draft.card) || draft.card.replace(/-\d+$/, "") === slug(get(card(), key))?.replace(/-\d+$/, ""));
  const value = "number" in input.dataset ? numberIn(input.value) : input.value.trim();
  set(tableOf(input), key, input.type === "checkbox" ? input.checked || "" : value);
  if (unnamed && !draft.heading.pack?.includes?.("@")) rename(slug(input.value) ?? "card");
  changed();
});
on("change", "#id", (input) => {
  rename(slug(input.value) ?? "card");
  changed();
});
editPowers(form, () => ({ table: card(), game: draft.heading.game, kind: form.dataset.shown }), changed);

// The cards

on("click", "[data-kind]", (button) => {
  const { kind } = button.dataset;
  draft.card = "";
  const id = freeId("card");
  draft.cards[id] = button.parentElement.children.length > 1 ? { kind } : {};
  draft.saved = strict = false;
  pick(id, kind);
  $("input", form).focus();
});
on("click", "#list button", (button) => pick(button.value));
on("click", "#delete", () => {
  if (Object.keys(card()).some((key) => key !== "kind") && !confirm(form.dataset.sure)) return;
  delete draft.cards[draft.card];
  pick(Object.keys(draft.cards).at(-1));
  changed();
  $(".adding:not([hidden]) button").focus();
});

// The file

const mayDiscard = () => !draft || draft.saved || !Object.keys(draft.cards).length || confirm($("#new").dataset.sure);

on("click", "[data-game]", (button) => {
  const { game, source } = button.dataset;
  start({ heading: { game, pack: "my-box", source }, cards: {}, version: "" });
  $(".adding:not([hidden]) button").click();
});
on("click", "#new", () => mayDiscard() && start(null));
on("change", "#saved, #file", async (input) => {
  const [pack, file] = [input.value, input.files?.[0]];
  const source = file ? [address("/cards/open", { name: file.name }), file] : [address("/cards/saved", { pack })];
  input.value = "";
  if (pack && mayDiscard()) start({ ...(await request(...source)), saved: true });
});
on("click", "#save", async () => {
  strict = true;
  await check();
  const first = checked.mistakes.map(({ key }) => key.split(".")).find(([top, id]) => top === "cards" && id);
  if (first) await pick(first[1]);
  const [saving, sent] = [draft, JSON.stringify(body())];
  const { version, html } = await request("/cards/save", body());
  Object.assign(saving, { saved: sent === JSON.stringify(body(saving)), version });
  keep();
  $("#outcome").innerHTML = html;
  $("#outcome").scrollIntoView({ block: "nearest" });
});
on("click", "#download", async () => {
  const { text } = await request("/cards/check", body());
  const link = element("a", { href: URL.createObjectURL(new Blob([text])), download: `${draft.heading.pack || "my-box"}.toml` });
  link.click();
  URL.revokeObjectURL(link.href);
});

start(draft);
