// Filters the list of games, and sorts the tables.
const $ = (id) => document.getElementById(id);
const fold = (text) => text.normalize("NFKC").toLowerCase().replace(/[\s'‘’\p{Cf}]/gu, "");
const games = [...document.querySelectorAll("#games li")].map((row) => [row, fold(row.textContent + row.dataset.cards)]);

function filter() {
  const words = $("filter").value.split(/\s+/).map(fold);
  for (const [row, text] of games) row.hidden = !words.every((word) => text.includes(word));
  const count = games.filter(([row]) => !row.hidden).length;
  $("found").firstElementChild.textContent = count;
  $("nothing").hidden = count > 0;
  $("games").hidden = count === 0;
}
$("filter")?.addEventListener("input", filter);
// After Back, the browser puts the typed words in again.
addEventListener("pageshow", () => $("filter") && filter());

const collator = new Intl.Collator(document.documentElement.lang, { numeric: true });
addEventListener("click", (event) => {
  const heading = event.target.closest("th");
  if (!heading) return;
  const numeric = heading.classList.contains("number");
  const was = heading.getAttribute("aria-sort");
  const ascending = was ? was === "descending" : !numeric || heading.classList.contains("rank");
  for (const other of heading.parentElement.children) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", ascending ? "ascending" : "descending");
  const body = heading.closest("table").tBodies[0];
  const compare = (one, other) => {
    const [a, b] = [one, other].map((row) => row.cells[heading.cellIndex]);
    return numeric ? a.dataset.value - b.dataset.value : collator.compare(a.textContent, b.textContent);
  };
  body.append(...[...body.rows].sort((one, other) => (ascending ? compare(one, other) : compare(other, one))));
});
