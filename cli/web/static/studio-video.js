// The video beside the board: a file of this device, or YouTube's player, which is spoken to by messages.
import { $, Refused, submitting } from "./app.js";

const YOUTUBE = "https://www.youtube-nocookie.com";
const youtubeId = (address) =>
  address.trim().match(/^(?:https?:\/\/)?(?:[\w-]+\.)?(?:youtu\.be\/|youtube\.com\/(?:watch\?(?:.*&)?v=|live\/|embed\/|shorts\/))([\w-]{11})/)?.[1];

function file(blob) {
  const element = Object.assign(document.createElement("video"), { src: URL.createObjectURL(blob), controls: true });
  return {
    element,
    time: () => element.currentTime,
    seek: (time) => (element.currentTime = time),
    toggle: () => (element.paused ? element.play() : element.pause()),
  };
}

function youtube(id) {
  const element = Object.assign(document.createElement("iframe"), {
    src: `${YOUTUBE}/embed/${id}?enablejsapi=1&origin=${location.origin}`,
    title: "YouTube",
    allow: "autoplay; fullscreen",
    referrerPolicy: "origin",
  });
  const info = {};
  const post = (message) => element.contentWindow?.postMessage(JSON.stringify(message), YOUTUBE);
  const command = (func, ...args) => post({ event: "command", func, args });
  let greeting;
  element.addEventListener("load", () => (greeting = setInterval(() => post({ event: "listening" }), 250)), { once: true });
  addEventListener("message", (event) => {
    if (event.origin !== YOUTUBE || event.source !== element.contentWindow) return;
    clearInterval(greeting);
    Object.assign(info, JSON.parse(event.data).info);
  });
  return {
    element,
    time: () => info.currentTime,
    seek: (time) => command("seekTo", time, true),
    toggle: () => command(info.playerState === 1 ? "pauseVideo" : "playVideo"),
  };
}

/** Nothing is fetched from YouTube until the user opens an address in the `dialog`. */
export function video(panel, dialog) {
  let player;
  function open(opened) {
    player = opened;
    panel.replaceChildren(player.element);
    panel.hidden = false;
    dialog.close();
  }
  $("[type=file]", dialog).addEventListener("change", ({ target }) => {
    if (!target.files.length) return;
    open(file(target.files[0]));
    player.element.addEventListener("error", () => {
      player = null;
      panel.textContent = dialog.dataset.unplayable;
    });
  });
  submitting($("form", dialog), ({ address }) => {
    if (!youtubeId(address.value)) throw new Refused(0, dialog.dataset.unknown);
    open(youtube(youtubeId(address.value)));
  });
  return {
    /** In whole seconds; null with no video. */
    time: () => (Number.isFinite(player?.time()) ? Math.floor(player.time()) : null),
    seek: (time) => time !== null && player?.seek(time),
    toggle: () => player?.toggle(),
  };
}
