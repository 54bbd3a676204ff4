// Usage: node bench/page.js [VIEW]...
// The page on a phone's screen, with Chromium's processor slowed four times: the time to the first
// frame, our work in a frame, and what a frame asks of the GPU. Zen keeps each run going.

import { browser, closeAll, server } from "../tests/web/rig.js";

const SECONDS = Number(process.env.BENCH_SECONDS ?? 35);
const THROTTLE = 4;

/** @typedef {{ at: number, ms: number, draws: number, calls: number, bytes: number }} FrameCost */

// Runs in the page. Draws are counted and dropped, since a software GPU would take both cores.
// The game is not told that it has one, so it draws as it does on a phone.
function watchFrames() {
  localStorage.setItem("/surefoot/settings.txt", "zen = on\n");
  /** @type {FrameCost[]} */
  const frames = [];
  let cost = { at: 0, ms: 0, draws: 0, calls: 0, bytes: 0 };
  Object.assign(window, { frameCosts: frames });
  const UNMASKED_RENDERER = 0x9246;
  const gl = WebGL2RenderingContext.prototype;
  for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(gl))) {
    if (typeof value !== "function") continue;
    /**
     * @this {WebGL2RenderingContext}
     * @param {unknown[]} words
     */
    function counted(...words) {
      cost.calls++;
      if (name === "drawArrays") return void cost.draws++;
      if (name === "getParameter" && words[0] === UNMASKED_RENDERER) return "a phone's GPU";
      if (name === "bufferSubData" || name === "bufferData") cost.bytes += Number(words[4] ?? 0);
      if (/^tex(Sub)?Image2D$/.test(name)) {
        const at = name === "texImage2D" ? 3 : 4;
        cost.bytes += 4 * Number(words[at]) * Number(words[at + 1]);
      }
      return value.apply(this, words);
    }
    Object.assign(gl, { [name]: counted });
  }
  const request = window.requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      cost = { at: performance.now(), ms: 0, draws: 0, calls: 0, bytes: 0 };
      callback(time);
      cost.ms = performance.now() - cost.at;
      if (cost.draws) frames.push(cost);
    });
}

/**
 * @param {number[]} values
 * @param {number} share
 */
const percentile = (values, share) =>
  [...values].sort((a, b) => a - b)[Math.floor(share * (values.length - 1))];

/** @param {string} view */
async function measure(view) {
  const context = await browser.newContext({
    viewport: { width: 844, height: 390 },
    hasTouch: true,
    isMobile: true,
  });
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: THROTTLE });
  await page.addInitScript(watchFrames);
  /** @returns {Promise<FrameCost[]>} */
  const takeFrames = () => page.evaluate(() => Reflect.get(window, "frameCosts").splice(0));
  await page.goto(`${server.url}?seed=1&view=${view}&quality=${process.env.QUALITY ?? "high"}`);
  await page.waitForFunction(() => Reflect.get(window, "frameCosts").length > 60);
  const [first] = await takeFrames();
  await page.keyboard.press("Space");
  await page.waitForTimeout(SECONDS * 1000);
  const frames = await takeFrames();
  await context.close();
  const times = frames.map((frame) => frame.ms);
  /** @param {keyof FrameCost} key */
  const mean = (key) => frames.reduce((sum, frame) => sum + frame[key], 0) / frames.length;
  const [median, slow, slowest, worst] = [0.5, 0.99, 0.999, 1].map((share) =>
    percentile(times, share).toFixed(1),
  );
  console.log(
    `page, ${view}: first frame at ${Math.round(first.at + first.ms)} ms; ${frames.length} frames, ` +
      `median ${median} ms, 99% ${slow}, 99.9% ${slowest}, worst ${worst}; each has ` +
      `${Math.round(mean("draws"))} draws in ${Math.round(mean("calls"))} GL calls, and uploads ` +
      `${Math.round(mean("bytes") / 1000)} KB`,
  );
}

const views = process.argv.slice(2);
for (const view of views.length ? views : ["side", "lanes", "walls"]) await measure(view);
await closeAll();
