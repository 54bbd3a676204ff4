// The page itself: its address, size and sound, and what a browser may do to it.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { PHONE, playing, server, site } from "./rig.js";

test("the whole download is at most 800 KB gzipped", (context) => {
  const sizes = readdirSync(site).map((name) => gzipSync(readFileSync(join(site, name))).length);
  const total = sizes.reduce((sum, size) => sum + size);
  context.diagnostic(`${total} bytes`);
  assert.ok(total <= 800_000);
});

playing("the address picks a mode, and one that makes no sense says why", {}, async (player) => {
  assert.match((await player.visit("?mode=daily")).run?.seed ?? "", /^daily-\d{4}-\d\d-\d\d$/);
  assert.equal((await player.visit("?mode=adventure")).run?.mode, "adventure");
  assert.equal((await player.visit("?runner=hare")).screen, "ready");
  for (const [query, reason] of [
    ["?mode=daily&runner=hare", "the Daily is the same for everyone, so it takes no runner"],
    ["?view=<i>", "view has to be side, lanes, walls or all, not '<i>'"],
    [`?seed=${"é".repeat(101)}`, "a seed is any text of 1 to 200 bytes, and this one is longer"],
  ]) {
    const { screen, notice } = await player.visit(query);
    assert.deepEqual([screen, notice], ["title", `This link leads to no course: ${reason}.`]);
  }
});

playing(
  "a hidden tab and a lost context each pause, and the picture comes back",
  {},
  async (player) => {
    // Here the game is told that it has a GPU, so that it keeps its models there, as for most.
    await player.page.addInitScript(() => {
      const UNMASKED_RENDERER = 0x9246;
      const gl = WebGL2RenderingContext.prototype;
      const { getParameter } = gl;
      gl.getParameter = function (name) {
        return name === UNMASKED_RENDERER ? "a GPU" : getParameter.call(this, name);
      };
    });
    await player.visit("?seed=acorn&view=side&quality=high");
    await player.press("Space");
    // A driven browser never hides a tab. No frame is taken here, as none would be there.
    const hidden = await player.frame.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
      Reflect.deleteProperty(document, "hidden");
      return window.surefoot?.status();
    });
    assert.equal(hidden?.screen, "paused");
    const { run } = await player.press("KeyP", 18);
    assert.ok(run && hidden.run && run.ticks > hidden.run.ticks);

    await player.frame.evaluate(() => {
      const gl = document.querySelector("canvas")?.getContext("webgl2");
      window.loser = /** @type {WEBGL_lose_context} */ (gl?.getExtension("WEBGL_lose_context"));
      window.loser.loseContext();
    });
    await player.frame.waitForSelector("#lost");
    const lost = await player.step(3);
    assert.deepEqual([lost.screen, lost.run?.ticks], ["paused", run.ticks]);
    await player.frame.evaluate(() => window.loser.restoreContext());
    await player.frame.waitForSelector("#lost", { state: "hidden" });
    await player.press("KeyP", 18);
    assert.ok((await player.colours()) > 500);
    await player.die();
    player.excuse(/CONTEXT_LOST_WEBGL/);
  },
);

playing(
  "the canvas follows a dense screen as it turns, and goes full screen",
  { ...PHONE, deviceScaleFactor: 3 },
  async (player) => {
    const size = () => player.frame.$eval("canvas", (canvas) => [canvas.width, canvas.height]);
    await player.visit();
    assert.deepEqual(await size(), [540, 1080]);
    assert.equal(await player.frame.evaluate(() => [...document.fonts][0]?.status), "loaded");
    await player.page.setViewportSize({ width: 360, height: 180 });
    await player.waitFor(() => innerWidth === 360);
    await player.step();
    assert.deepEqual(await size(), [1080, 540]);
    await player.tap(await player.find("Settings"));
    for (const leaves of [true, false]) {
      await player.tap(await player.find("Full screen"));
      await player.waitFor(() => document.fullscreenElement);
      // The switch must notice when the browser leaves by itself, or the next tap would do nothing.
      if (leaves) await player.frame.evaluate(() => document.exitFullscreen());
      await player.step();
    }
  },
);

playing(
  "in real time, sound starts at the first gesture and has no overlaps",
  { realTime: true },
  async (player) => {
    await player.page.addInitScript(() => {
      const { start } = AudioBufferSourceNode.prototype;
      window.played = [];
      AudioBufferSourceNode.prototype.start = function (at = 0) {
        const samples = this.buffer?.getChannelData(0) ?? [];
        window.played.push({ at, seconds: this.buffer?.duration ?? 0, peak: Math.max(...samples) });
        start.call(this, at);
      };
    });
    // The driver's own scripts count as gestures, so the page reports by itself.
    await player.page.addInitScript(() => {
      const timer = setInterval(() => {
        if ((window.surefoot?.status()?.run?.ticks ?? 0) < 30) return;
        console.info(`played ${window.played.length}`);
        clearInterval(timer);
      }, 20);
    });
    const report = player.page.waitForEvent("console", (message) => message.type() === "info");
    await player.page.goto(`${server.url}?seed=acorn&view=side&autoplay`);
    assert.equal((await report).text(), "played 0");
    await player.page.keyboard.press("KeyK");
    await player.waitFor(
      () => window.played.length > 8 && window.played.some((part) => part.peak > 0.01),
    );
    const played = await player.frame.evaluate(() => window.played);
    for (let i = 1; i < played.length; i++)
      assert.ok(played[i].at >= played[i - 1].at + played[i - 1].seconds - 1e-6);
  },
);

playing("it shows that it is loading, and says why if it cannot start", {}, async (player) => {
  const { page } = player;
  await page.route("**/surefoot.*.wasm", async (route) => {
    await page.waitForSelector("#loading");
    await route.fulfill({ status: 503 });
  });
  await page.goto(server.url, { waitUntil: "commit" });
  assert.match(await (await page.waitForSelector("#failure")).innerText(), /answered 503/);
  player.excuse(/status of 503/);

  await page.unrouteAll();
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.reload();
  assert.match(await (await page.waitForSelector("#failure")).innerText(), /needs WebGL 2/);
});

playing("a reload goes on from the first lesson not passed", {}, async (player) => {
  await player.visit();
  await player.press("Space");
  await player.until(({ run }) => run && run.x > 38);
  await player.page.keyboard.down("Space");
  await player.until(({ run }) => run && run.x > 52);
  await player.page.keyboard.up("Space");
  await player.visit();
  const { run } = await player.press("Space");
  assert.ok(run && run.x >= 54 && run.x < 58, `it began at ${run?.x}`);
});
