// A headless Chromium, the built page on a server of its own, and a player to drive the two.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { serve } from "../../scripts/serve.js";

/** @import { BrowserContextOptions, Frame, Page } from "playwright-core" */

const PATIENCE_MS = 60_000;
const MOST_FRAMES = 600;
const here = fileURLToPath(new URL(".", import.meta.url));
const build = resolve(process.env.SUREFOOT_BUILD ?? "build");

export const site = join(build, "web");
export const scratch = mkdtempSync(join(tmpdir(), "surefoot-"));
export const PHONE = { viewport: { width: 180, height: 360 }, hasTouch: true, isMobile: true };

function findChromium() {
  const paths = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) =>
      ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)),
    );
  return (
    process.env.CHROMIUM ?? paths.find(existsSync) ?? assert.fail("chromium is not on the PATH")
  );
}

// Under a path, as on GitHub Pages. The other port is another origin, as on itch.io.
export const server = await serve(site, 0, "/games/surefoot/");
const arcade = await serve(here, 0);
export const browser = await chromium.launch({
  executablePath: findChromium(),
  timeout: PATIENCE_MS,
  args: ["--enable-unsafe-swiftshader", "--disable-quic", "--disable-gpu-watchdog"],
});

export async function closeAll() {
  await browser.close();
  server.close();
  arcade.close();
  rmSync(scratch, { recursive: true });
}

/**
 * Runs the desktop game, and gives the JSON of its last line.
 * @param {string[]} words
 */
export function native(...words) {
  const output = execFileSync(join(build, "surefoot"), words, { encoding: "utf8" });
  return JSON.parse(output.trim().split("\n").at(-1) || "null");
}

export class Player {
  /** @type {string[]} errors and warnings of the console, and exceptions */
  complaints = [];

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    /** @type {Frame} where the game is */
    this.frame = page.mainFrame();
    page.on("pageerror", (error) => this.complaints.push(String(error.stack)));
    page.on("console", (message) => {
      // A screenshot makes the driver remark on its own speed.
      if (["error", "warning"].includes(message.type()) && !message.text().includes("GPU stall"))
        this.complaints.push(message.text());
    });
  }

  /** @param {RegExp} pattern of complaints that the test has provoked */
  excuse(pattern) {
    this.complaints = this.complaints.filter((complaint) => !pattern.test(complaint));
  }

  /** @param {string} [query] */
  async visit(query = "") {
    await this.page.goto(new URL(query, server.url).href);
    return this.boot();
  }

  /**
   * @param {string} query
   * @param {string} [sandbox]
   */
  async visitEmbedded(query, sandbox) {
    await this.page.goto(`${arcade.url}embed.html`);
    const attached = this.page.waitForEvent("framenavigated", (frame) =>
      frame.url().startsWith(server.url),
    );
    const attributes = {
      ...(sandbox && { sandbox }),
      src: server.url + query,
      width: "320",
      height: "140",
    };
    await this.page.evaluate((all) => {
      const iframe = document.createElement("iframe");
      for (const [name, value] of Object.entries(all)) iframe.setAttribute(name, value);
      document.body.append(iframe);
    }, attributes);
    this.frame = await attached;
    return this.boot();
  }

  async boot() {
    await this.frame.waitForFunction(() => window.surefoot, null, { polling: 20 });
    return this.step(2);
  }

  /** Lets so many tenths of a second pass. */
  async step(frames = 1) {
    const status = await this.frame.evaluate((count) => {
      for (let i = 0; i < count; i++) window.takeFrame?.();
      return window.surefoot?.status();
    }, frames);
    return status ?? assert.fail(`the game is not running: ${this.complaints}`);
  }

  /**
   * Lets the game's time pass until something holds.
   * @param {(status: Status) => unknown} holds
   */
  async until(holds, stride = 1) {
    for (let frames = 0; frames < MOST_FRAMES; frames += stride) {
      const status = await this.step(stride);
      if (holds(status)) return status;
    }
    return assert.fail(`never ${holds}: ${JSON.stringify(await this.step(0))}`);
  }

  /**
   * Waits for the browser to do something, while the game's time stands still.
   * @param {() => unknown} holdsInPage
   */
  async waitFor(holdsInPage) {
    await this.frame.waitForFunction(holdsInPage, null, { polling: 20 });
  }

  /** The level, once a worker has judged it in its own time. */
  async verdict() {
    await this.waitFor(() => {
      window.takeFrame();
      return !/^Checking/.test(window.surefoot?.status()?.level?.verdict ?? "Checking");
    });
    return (await this.step(0)).level ?? assert.fail("no level");
  }

  /** Does nothing until the run is over, and its results take presses. */
  async die() {
    await this.until((status) => status.screen === "results", 8);
    const { run } = await this.step(16);
    assert.equal(run?.result, "dead");
    return run;
  }

  /** @param {string} key */
  async press(key, frames = 1) {
    await this.page.keyboard.press(key);
    return this.step(frames);
  }

  /**
   * Where a button of the game is on the page.
   * @param {string} name
   */
  async find(name, frames = 1) {
    const { buttons } = await this.step(frames);
    const button = buttons.find((each) => each.name === name);
    assert.ok(button, `no ${name} among ${buttons.map((each) => each.name)}`);
    const canvas = this.frame.locator("#game");
    const box = (await canvas.boundingBox()) ?? assert.fail("no canvas");
    const density = Number(await canvas.getAttribute("width")) / box.width;
    return { x: box.x + button.x / density, y: box.y + button.y / density };
  }

  /** @param {string} name */
  async click(name, frames = 1) {
    const { x, y } = await this.find(name, frames);
    await this.page.mouse.click(x, y);
    return this.step();
  }

  /** @param {{ x: number, y: number }} place */
  async tap({ x, y }) {
    await this.page.touchscreen.tap(x, y);
    return this.step();
  }

  /**
   * Gives the status as it was before the finger lifted.
   * @param {{ x: number, y: number }} from
   * @param {number} right
   * @param {number} down
   */
  async swipe(from, right, down) {
    const screen = await this.page.context().newCDPSession(this.page);
    const to = { x: from.x + right, y: from.y + down };
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
    await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [to] });
    const status = await this.step(2);
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    return status;
  }

  /** Any number of fingers, which stay down until they are lifted. */
  async fingers() {
    const screen = await this.page.context().newCDPSession(this.page);
    /** @type {Map<number, { x: number, y: number, id: number }>} */
    const down = new Map();
    /**
     * @param {"touchStart" | "touchMove" | "touchEnd" | "touchCancel"} type
     * @param {{ x: number, y: number, id: number }[]} touchPoints
     */
    const send = async (type, touchPoints) => {
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
      return this.step();
    };
    const fingers = {
      /**
       * Puts one down, or moves it.
       * @param {number} id
       * @param {{ x: number, y: number }} place
       */
      put(id, { x, y }) {
        const type = down.has(id) ? "touchMove" : "touchStart";
        down.set(id, { x, y, id });
        return send(type, [...down.values()]);
      },
      /** @param {number} id */
      lift(id) {
        const point = down.get(id) ?? assert.fail(`finger ${id} is not down`);
        down.delete(id);
        return send("touchEnd", [point]);
      },
      /** @param {{ x: number, y: number }} place */
      async tap(place) {
        await fingers.put(9, place);
        return fingers.lift(9);
      },
      cancel() {
        down.clear();
        return send("touchCancel", []);
      },
    };
    return fingers;
  }

  /**
   * Gives the path of the file that something downloads.
   * @param {() => Promise<unknown>} act
   */
  async download(act) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), act()]);
    const path = join(scratch, file.suggestedFilename());
    await file.saveAs(path);
    return path;
  }

  /**
   * @param {string} name
   * @param {Uint8Array} contents
   */
  async drop(name, contents) {
    const dataTransfer = await this.frame.evaluateHandle(
      (file) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(file.bytes)], file.name));
        return transfer;
      },
      { name, bytes: [...contents] },
    );
    await this.frame.dispatchEvent("#game", "drop", { dataTransfer });
  }

  /** Draws a frame, and counts its colours. */
  colours() {
    return this.frame.evaluate(() => {
      window.takeFrame(true);
      const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
      const gl = /** @type {WebGL2RenderingContext} */ (canvas.getContext("webgl2"));
      const pixels = new Uint8Array(canvas.width * canvas.height * 4);
      gl.readPixels(0, 0, canvas.width, canvas.height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
      return new Set(new Uint32Array(pixels.buffer)).size;
    });
  }
}

/**
 * Someone with a browser of their own. With `realTime`, frames come as they do for anyone.
 * @param {BrowserContextOptions & { realTime?: boolean }} [options]
 */
export async function newPlayer({ realTime, ...options } = {}) {
  const context = await browser.newContext({ viewport: { width: 320, height: 180 }, ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  if (!realTime) await context.addInitScript({ path: join(here, "clock.js") });
  return new Player(await context.newPage());
}

/**
 * A test that also fails if the console has shown an error or a warning.
 * @param {string} name
 * @param {Parameters<typeof newPlayer>[0]} options
 * @param {(player: Player) => Promise<void>} body
 */
export function playing(name, options, body) {
  test(name, async () => {
    const player = await newPlayer(options);
    try {
      await body(player);
      assert.deepEqual(player.complaints, []);
    } finally {
      await player.page.context().close();
    }
  });
}
