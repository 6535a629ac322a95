// Notes are saved as they are typed. One that is not saved yet is kept through a reload, and sent then.
import { $, $$, kept, newKey, on, request } from "./app.js";

const DELAY = 500;

/** `where()` gives the game, the version and the index of the step that is shown. */
export function notes(url, where) {
  const unsent = kept(`notes:${where().root}`);
  const waiting = new Map((unsent.get() ?? []).map((change) => [{ dataset: { old: change.old } }, change]));
  let [timer, sending] = [null, Promise.resolve()];
  const keep = () => unsent.set([...waiting.values()]);

  async function send() {
    for (const [note, change] of [...waiting]) {
      try {
        note.dataset.old = (await request(url, { ...change, old: note.dataset.old })).note;
      } finally {
        if (waiting.get(note) === change) waiting.delete(note);
        else waiting.get(note).old = note.dataset.old;
        keep();
      }
      const saved = note.isConnected && !waiting.has(note) && $(".saved", note);
      if (saved) saved.textContent = saved.dataset.text;
    }
  }

  function flush() {
    clearTimeout(timer);
    const sent = sending.then(send);
    sending = sent.catch(() => {});
    return sent;
  }

  function changed(note, delay) {
    const { game, version, index } = where();
    const { old, mark } = note.dataset;
    waiting.set(note, { game, version, index, old, mark, text: $("textarea", note).value, key: newKey() });
    keep();
    $(".saved", note).replaceChildren();
    clearTimeout(timer);
    timer = setTimeout(flush, delay);
  }

  on("input", ".note", (note) => changed(note, DELAY));
  on("click", ".marks button", (button) => {
    const note = button.closest(".note");
    note.dataset.mark = note.dataset.mark === button.value ? "" : button.value;
    for (const each of $$(".marks button", note)) each.ariaPressed = each.value === note.dataset.mark;
    changed(note, 0);
  });
  return { flush, busy: () => waiting.size > 0 || Boolean(document.activeElement.closest(".note")) };
}
