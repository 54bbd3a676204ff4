// Firefox and WebKitGTK, which Playwright drives only in builds of its own. Both need a display.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";

/**
 * @typedef {object} Driver
 * @property {(url: string) => Promise<unknown>} visit
 * @property {<Result>(inPage: () => Result) => Promise<Awaited<Result>>} evaluate
 * @property {(key: " " | "p") => Promise<unknown>} press
 * @property {(x: number, y: number) => Promise<unknown>} click
 * @property {() => Promise<unknown>} close
 */

const PATIENCE_MS = 60_000;

/**
 * Asks until the answer is something, and gives that.
 * @template Answer
 * @param {() => Promise<Answer>} ask
 * @param {unknown} what names it if it never comes
 */
export async function eventually(ask, what) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(20)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`never ${what}`);
}

/**
 * Gives the browsers a sound device that nobody hears. Without one, Firefox starts no sound.
 * @returns {Promise<() => Promise<void>>} what takes it away
 */
export async function openSilentSpeaker() {
  const folder = mkdtempSync(join(tmpdir(), "surefoot-"));
  const socket = join(folder, "socket");
  const modules = ["null-sink", `native-protocol-unix auth-anonymous=1 socket=${socket}`];
  const server = spawn(
    "pulseaudio",
    ["-n", "--exit-idle-time=-1", ...modules.map((module) => `--load=module-${module}`)],
    { env: { PATH: process.env.PATH, HOME: folder, XDG_RUNTIME_DIR: folder }, stdio: "ignore" },
  );
  await eventually(async () => existsSync(socket), "a PulseAudio");
  process.env.PULSE_SERVER = `unix:${socket}`;
  return async () => {
    if (server.kill()) await once(server, "exit");
    rmSync(folder, { recursive: true });
  };
}

/** @returns {Promise<Driver>} */
export async function openFirefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr",
    headless: false,
    defaultViewport: null,
    timeout: PATIENCE_MS,
  });
  // In the first tab, the address bar has the keyboard.
  const page = await browser.newPage();
  await page.bringToFront();
  return {
    visit: (url) => page.goto(url, { timeout: PATIENCE_MS }),
    evaluate: (inPage) => page.evaluate(inPage),
    press: (key) => page.keyboard.press(key),
    click: (x, y) => page.mouse.click(x, y),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/** @returns {Promise<Driver>} */
export async function openWebKit() {
  const port = await freePort();
  // With that renderer, Mesa's software rasteriser often crashes.
  const env = { ...process.env, WEBKIT_DISABLE_DMABUF_RENDERER: "1" };
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore" });
  await once(driver, "spawn");
  driver.unref();
  process.once("exit", () => driver.kill());
  /**
   * @param {string} method
   * @param {string} path
   * @param {object} [body]
   */
  const send = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  await eventually(() => send("GET", "/status").catch(() => null), "a WebKitWebDriver");
  const session = `/session/${(await send("POST", "/session", { capabilities: {} })).sessionId}`;
  /** @type {(type: string, ...actions: object[]) => Promise<unknown>} */
  const act = (type, ...actions) =>
    send("POST", `${session}/actions`, { actions: [{ type, id: type, actions }] });
  return {
    visit: (url) => send("POST", `${session}/url`, { url }),
    evaluate: (inPage) =>
      send("POST", `${session}/execute/sync`, { script: `return (${inPage})()`, args: [] }),
    press: (value) => act("key", { type: "keyDown", value }, { type: "keyUp", value }),
    click: (x, y) =>
      act(
        "pointer",
        { type: "pointerMove", x, y },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ),
    close: () => send("DELETE", session).finally(() => driver.kill()),
  };
}
