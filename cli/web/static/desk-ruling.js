// The remedies and the form of a ruling. What is typed outlasts a reload, and the judge's name and event the tab.
import { $, kept, newKey, request } from "./app.js";

const form = $("#ruling form");
const JUDGE = "gibo:judge";
let dispute, draft, own;

const fields = () => ({ ...Object.fromEntries(new FormData(form)), ...own });

function unfold() {
  $("#fix").hidden = form.elements.fix.disabled = form.elements.remedy.value !== "fix";
  $("#penalty").hidden = $("#penalty").disabled = !form.elements.penalised.value;
  form.elements.fix.required = true;
}

async function compare() {
  const data = await request(`/desk/remedies?${dispute}`, fields());
  $("#asked").innerHTML = data.asked ?? "";
  form.hidden = Boolean(data.asked);
  if (data.asked) return;
  Object.assign(own, { version: data.version, backup: data.backup });
  $("#remedies").innerHTML = data.remedies;
  $("#penalties").innerHTML = data.penalties;
  form.elements.reason.value ||= data.reason;
  const [select, chosen] = [form.elements.overturns, form.elements.overturns.value];
  select.replaceChildren(new Option("–", ""), ...data.overturnable.map(([number, reason]) => new Option(`${number}. ${reason}`, number)));
  select.value = chosen;
  $("#overturns").hidden = !data.overturnable.length;
}

/** `query` is the dispute, with all of its moves. */
export async function showRuling(query) {
  dispute = query;
  draft = kept(`ruling:${["game", "about", "move"].map((key) => query.getAll(key))}`);
  const typed = { ...JSON.parse(localStorage.getItem(JUDGE)), ...draft.get() };
  own = { id: typed.id ?? `ruling-${new Date().toLocaleDateString("sv")}-${newKey().slice(0, 6)}`, version: "" };
  form.reset();
  form.hidden = !$("#remedies").firstChild; // or it would jump when they come
  for (const [name, value] of Object.entries(typed)) if (form.elements[name]) form.elements[name].value = value;
  unfold();
  await compare();
}

form.addEventListener("input", () => {
  unfold();
  draft.set(fields());
});
form.addEventListener("change", ({ target }) => ["fix", "event", "A", "B"].includes(target.name) && compare());
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const { judge, event: name } = fields();
  localStorage.setItem(JUDGE, JSON.stringify({ judge, event: name }));
  draft.set(fields());
  try {
    const { slip } = await request(`/desk/ruling?${dispute}`, fields());
    draft.set(null);
    location.replace(slip);
  } catch (error) {
    if (error.status === 409) await compare();
    throw error;
  }
});
