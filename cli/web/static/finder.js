// The card finder of parts.html: a few letters in any language narrow its buttons, and Enter presses the best one.

/** Without case, width, spaces and signs; katakana as hiragana; Hangul in letters, so that half a syllable matches. */
export const folded = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[ァ-ヶ]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) - 0x60))
    .replace(/[\u11a8-\u11c2]/g, (last) => FIRST[LAST.indexOf(last)] ?? last)
    .replace(/[^\p{L}\p{N}]/gu, "");
// While a syllable is typed, the first letter of the next one stands at its end.
const [LAST, FIRST] = ["ᆨᆩᆫᆮᆯᆷᆸᆺᆻᆼᆽᆾᆿᇀᇁᇂ", "ᄀᄁᄂᄃᄅᄆᄇᄉᄊᄋᄌᄎᄏᄐᄑᄒ"];
const initials = (name) => name.normalize("NFD").replace(/[^\u1100-\u1112]/g, "");

/** 3 for a whole name, 2 for its start, 1 for a part of it or its Korean initials, and 0 for no match. */
function fit(names, typed) {
  const own = names.map(folded);
  if (own.includes(typed)) return 3;
  if (own.some((name) => name.startsWith(typed))) return 2;
  return Number([...own, ...names.map(initials)].some((name) => name.includes(typed)));
}

function narrow(finder) {
  const typed = folded(finder.querySelector("input").value);
  let [best, most] = [null, 0];
  for (const button of finder.querySelectorAll("[data-names]")) {
    const score = typed ? fit(button.dataset.names.split("|"), typed) : 1;
    button.hidden = !score;
    button.classList.remove("best");
    if (score > most) [best, most] = [button, score];
  }
  if (typed) best?.classList.add("best");
  const status = finder.querySelector("[role=status]");
  status.textContent = best ? "" : status.dataset.text;
}

document.addEventListener("input", ({ target }) => target.matches(".finder input") && narrow(target.closest(".finder")));
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || !event.target.matches(".finder input")) return;
  event.preventDefault();
  event.target.closest(".finder").querySelector(".best")?.click();
});
