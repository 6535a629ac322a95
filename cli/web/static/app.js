// What every screen uses: requests, messages and the event stream. The only markup that it parses is the server's.
import "./finder.js";

export const $ = (selector, root = document) => root.querySelector(selector);
export const $$ = (selector, root = document) => [...root.querySelectorAll(selector)];

/** Listen for an event on whatever matches `selector`, now or later. The handler gets that element and the event. */
export function on(type, selector, handler, root = document) {
  root.addEventListener(type, (event) => {
    const element = event.target.closest?.(selector);
    if (element) handler(element, event);
  });
}

/** An address with a query. Empty values are left out. */
export function address(path, query = {}) {
  const given = Object.entries(query).filter(([, value]) => (value ?? "") !== "");
  return given.length ? `${path}?${new URLSearchParams(given).toString().replaceAll("%2F", "/")}` : path;
}

/** A key for a write, so that the store takes it once however often it is sent. */
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** What is kept under a name until the tab is closed, so that a reload loses no typing. */
export function kept(name) {
  const key = `gibo:${name}`;
  return {
    get: () => JSON.parse(sessionStorage.getItem(key)),
    set: (value) => (value == null ? sessionStorage.removeItem(key) : sessionStorage.setItem(key, JSON.stringify(value))),
  };
}

let fading;
export function toast(message, failed = false) {
  const element = $("#toast");
  element.textContent = message;
  element.classList.toggle("failed", failed);
  clearTimeout(fading);
  fading = setTimeout(() => element.replaceChildren(), 2500 + 60 * message.length);
}

const away = new Set();
function connected(who, is) {
  away[is ? "delete" : "add"](who);
  $("#offline").textContent = away.size ? $("#offline").dataset.text : "";
}

/** What the server refused, in the reader's words. One that nobody catches is shown as a toast. */
export class Refused extends Error {
  constructor(status, message) {
    super(message ?? $("#toast").dataset.failed);
    this.status = status;
  }
}
addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof Refused)) return;
  event.preventDefault();
  toast(event.reason.message, true);
});

const PROXY_ALONE = [502, 504];
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** GET, or POST a `body` (JSON, or a file as it is). It tries until the server answers, so give a write a `newKey()`. */
export async function request(url, body, { seconds = 20 } = {}) {
  const options = body === undefined ? {} : { method: "POST", body: body instanceof Blob ? body : JSON.stringify(body) };
  for (let wait = 200; ; wait = Math.min(2 * wait, 2000)) {
    const [response, text] = await fetch(url, { ...options, signal: AbortSignal.timeout(1000 * seconds) })
      .then(async (response) => [response, await response.text()])
      .catch(() => []);
    const answered = response && !PROXY_ALONE.includes(response.status);
    connected(options, answered);
    if (answered) {
      const data = response.headers.get("content-type") === "application/json" ? JSON.parse(text) : {};
      if (response.ok) return data;
      throw new Refused(response.status, data.error);
    }
    await pause(wait);
  }
}

const SILENCE = 40000; // the server speaks every 15 seconds, so after this long the connection is dead

/** Call `show` with a stream's data: now, and whenever it changes. It reconnects by itself. Returns how to stop. */
export function follow(url, show) {
  let source, timer;
  const reopenIn = (ms) => {
    clearTimeout(timer);
    timer = setTimeout(open, ms);
  };
  function close() {
    source?.close();
    clearTimeout(timer);
    connected(url, true);
  }
  // A browser has six connections to a host, so a tab that nobody looks at gives its own back.
  function open() {
    source?.close();
    if (document.hidden) return close();
    source = new EventSource(url);
    source.onopen = () => connected(url, true);
    source.onerror = () => {
      source.close();
      connected(url, false);
      reopenIn(500);
    };
    source.onmessage = (event) => {
      reopenIn(SILENCE);
      show(JSON.parse(event.data));
    };
    source.addEventListener("alive", () => reopenIn(SILENCE));
    reopenIn(SILENCE);
  }
  document.addEventListener("visibilitychange", open);
  open();
  return () => {
    document.removeEventListener("visibilitychange", open);
    close();
  };
}

on("change", "#language", (select) => {
  const url = new URL(location);
  url.searchParams.set("lang", select.value);
  location.replace(url);
});

// A button with `data-copy` copies the field before it. Plain HTTP has no `navigator.clipboard`.
on("click", "[data-copy]", (button) => {
  button.previousElementSibling.select();
  if (document.execCommand("copy")) toast($("#toast").dataset.copied);
});

on("click", "dialog [data-close]", (button) => button.closest("dialog").close());

/** Run `send` when a form is submitted, once at a time. What the server refuses is shown in the form's alert. */
export function submitting(form, send) {
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (form.ariaBusy === "true") return;
    const alert = $("[role=alert]", form);
    form.ariaBusy = "true";
    alert?.replaceChildren();
    try {
      await send(form.elements);
    } catch (error) {
      if (!(alert && error instanceof Refused)) throw error;
      alert.textContent = error.message;
    } finally {
      form.ariaBusy = "false";
    }
  });
}

/** The fields of `details` in parts.html, by their headers. */
export const detailsIn = (form) => Object.fromEntries($$("[data-detail]", form).map((field) => [field.name, field.value]));
