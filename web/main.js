// Loads the game and gives it a page. See src/main/web/page.h.

import { canvas, download, element, focusGame } from "./dom.js";
import { Files } from "./files.js";
import { Game } from "./game.js";
import { Host } from "./host.js";
import { Offline } from "./offline.js";
import { Speaker } from "./speaker.js";
import { Blobs } from "./storage.js";
import createModule from "./surefoot.js";
import { SystemText } from "./system_text.js";
import { compiled, Tasks } from "./tasks.js";
import { fold } from "./unicode.js";

const NEEDS_WEBGL =
  "Surefoot needs WebGL 2, which this browser lacks or has switched off. " +
  "Update the browser, or turn on graphics acceleration in its settings.";

/** @param {string} message */
function fail(message) {
  element("failure", HTMLElement).textContent = message;
  document.body.dataset.screen = "failed";
}

/**
 * For screen readers.
 * @param {Status} status
 */
function describe({ screen, run }) {
  if (screen !== "results" || !run) return screen;
  const metres = Math.floor(run.metres);
  return `The run is over: ${metres} ${metres === 1 ? "metre" : "metres"}, score ${run.score}.`;
}

export class Page {
  storage = new Blobs();
  #host;
  #offline = new Offline();
  /** @type {Game | undefined} */
  #game;
  /** @type {Files | undefined} */
  #files;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    const lost = element("lost", HTMLElement);
    canvas.addEventListener("webglcontextlost", () => (lost.hidden = false));
    canvas.addEventListener("webglcontextrestored", () => (lost.hidden = true));
    const turnHint = element("turn-hint", HTMLElement);
    turnHint.addEventListener("animationend", () => (turnHint.hidden = true));
  }

  /** @param {Game} game */
  attach(game) {
    this.#game = game;
    this.#files = new Files(game, this.storage);
    document.fonts.add(new FontFace("Surefoot", game.font(), { weight: "100 900" }));
    window.surefoot = { status: () => game.status() };
    this.#offline.start(() => game.status());
  }

  isForTouch() {
    return matchMedia("(pointer: coarse)").matches;
  }

  /**
   * @param {string} screen
   * @param {string} view
   * @param {boolean} hasFullPage
   */
  show(screen, view, hasFullPage) {
    if (document.body.dataset.screen === "loading") focusGame();
    Object.assign(document.body.dataset, { screen, view });
    document.body.classList.toggle("has-full-page", hasFullPage);
    // A reload must not lead from a remix back to the level that it is of.
    if (screen === "editor" && location.hash) location.hash = "";
    // The game is in the middle of a frame, and cannot be called yet.
    queueMicrotask(() => {
      const status = this.#game?.status();
      if (status) element("announcer", HTMLElement).textContent = describe(status);
      this.#offline.show(screen, hasFullPage);
    });
  }

  /** @param {string} message */
  fail(message) {
    fail(message.includes("WebGL 2") ? NEEDS_WEBGL : `The game could not start: ${message}.`);
  }

  openMenu() {
    queueMicrotask(() => this.#files?.showMenu());
  }

  /**
   * @param {string} preface
   * @param {string} ending from its `?` or its `#`
   */
  copyLink(preface, ending) {
    this.#host.copy(preface + new URL(ending, location.origin + location.pathname).href);
  }

  download = download;
}

async function fetchCode() {
  if (!("WebAssembly" in window)) throw new Error("this browser has no WebAssembly");
  const response = await fetch(new URL("surefoot.wasm", import.meta.url));
  if (!response.ok) throw new Error(`the server answered ${response.status} for surefoot.wasm`);
  return WebAssembly.compile(await response.arrayBuffer());
}

/** @param {unknown} error */
function failToLoad(error) {
  fail(`The game could not be loaded: ${error instanceof Error ? error.message : error}.`);
}

try {
  const host = new Host();
  const page = new Page(host);
  const code = await fetchCode();
  const module = await createModule({
    ...compiled(code, failToLoad),
    fold,
    host,
    page,
    speaker: new Speaker(),
    storage: page.storage,
    systemText: new SystemText(),
    tasks: new Tasks(code),
    onAbort: (reason) =>
      fail(
        `The game has stopped: ${reason || "it met a fault of its own"}. Reload the page to go on from your last save.`,
      ),
  });
  page.attach(new Game(module));
} catch (error) {
  failToLoad(error);
}
