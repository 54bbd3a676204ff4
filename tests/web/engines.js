// The main tests again, in Firefox and WebKitGTK. Each browser is opened once, for all of them.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, afterEach, before, describe, test } from "node:test";
import { serve } from "../../scripts/serve.js";
import { eventually, openFirefox, openSilentSpeaker, openWebKit } from "./drivers.js";

const build = resolve(process.env.SUREFOOT_BUILD ?? "build");
const MOST_STRIDES = 100;

/** WebKit's driver cannot add scripts to a page, so a copy of the site has them written in. */
function copySite() {
  const folder = mkdtempSync(join(tmpdir(), "surefoot-"));
  cpSync(join(build, "web"), folder, { recursive: true, dereference: true });
  const scripts = ["clock.js", "probe.js"]
    .map((name) => `<script>${readFileSync(new URL(name, import.meta.url))}</script>`)
    .join("");
  const page = join(folder, "index.html");
  writeFileSync(page, readFileSync(page, "utf8").replace("</title>", `$&${scripts}`));
  return folder;
}

/** @param {string[]} words */
const native = (...words) => execFileSync(join(build, "surefoot"), words, { encoding: "utf8" });

for (const [engine, open] of Object.entries({ Firefox: openFirefox, WebKitGTK: openWebKit }))
  describe(engine, () => {
    /** @type {import("./drivers.js").Driver} */
    let browser;
    /** @type {Awaited<ReturnType<typeof serve>>} */
    let server;
    let folder = "";
    let closeSpeaker = async () => {};

    before(async () => {
      folder = copySite();
      server = await serve(folder, 0, "/games/surefoot/");
      closeSpeaker = await openSilentSpeaker();
      browser = await open();
    });
    afterEach(expectNoComplaints);
    after(async () => {
      server.close();
      rmSync(folder, { recursive: true });
      await Promise.allSettled([browser?.close()]);
      await closeSpeaker();
    });

    async function expectNoComplaints() {
      assert.deepEqual(await browser.evaluate(() => window.complaints?.splice(0) ?? []), []);
    }

    /** @param {() => unknown} holdsInPage */
    const waitFor = (holdsInPage) => eventually(() => browser.evaluate(holdsInPage), holdsInPage);

    /** Lets most of a second pass. */
    async function stride() {
      const status = await browser.evaluate(() => {
        for (let i = 0; i < 8; i++) window.takeFrame();
        return window.surefoot?.status();
      });
      return status ?? assert.fail("the game is not running");
    }

    async function visit(query = "") {
      await expectNoComplaints();
      await browser.visit("about:blank");
      await browser.visit(server.url + query);
      await waitFor(() => Boolean(window.surefoot));
      return stride();
    }

    async function die() {
      for (let i = 0; i < MOST_STRIDES; i++) {
        const { screen, run } = await stride();
        if (screen === "results" && run) return run;
      }
      return assert.fail("the run never ends");
    }

    /** @param {string} name */
    async function click(name) {
      const { x, y } =
        (await stride()).buttons.find((button) => button.name === name) ?? assert.fail(name);
      await browser.click(Math.round(x), Math.round(y));
      return stride();
    }

    async function verdict() {
      await waitFor(() => {
        window.takeFrame();
        return !/^Checking/.test(window.surefoot?.status()?.level?.verdict ?? "Checking");
      });
      return (await stride()).level?.verdict;
    }

    test("it starts at the title", async (context) => {
      assert.equal((await visit()).screen, "title");
      context.diagnostic(await browser.evaluate(() => navigator.userAgent));
    });

    for (const view of ["side", "lanes", "walls"])
      test(`${view} is drawn, runs as on the desktop, and its best outlasts a reload`, async () => {
        await visit(`?seed=acorn&view=${view}`);
        await browser.press(" ");
        const colours = await browser.evaluate(() => {
          window.takeFrame(true);
          const gl = document.querySelector("canvas")?.getContext("webgl2");
          const pixels = new Uint8Array(innerWidth * innerHeight * 4);
          gl?.readPixels(0, 0, innerWidth, innerHeight, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
          return new Set(new Uint32Array(pixels.buffer)).size;
        });
        assert.ok(colours > 500, `${colours} colours`);
        const { hash, score } = await die();
        const lines = native("sim", "--seed", "acorn", "--view", view).trim().split("\n");
        assert.equal(hash, JSON.parse(lines.at(-1) ?? "").hash);
        assert.equal((await visit()).bests.find((best) => best.view === view)?.score, score);
      });

    test("a key starts the sound", async () => {
      await visit("?seed=acorn&view=side");
      await browser.press(" ");
      await waitFor(() => {
        window.takeFrame();
        return window.loudest > 0.01;
      });
    });

    test("first person locks the pointer", async () => {
      await visit("?seed=acorn&view=walls");
      await browser.press(" ");
      await stride();
      await waitFor(() => Boolean(document.pointerLockElement));
    });

    test("only where asking for lasting storage prompts has Files a button for it", async () => {
      await visit();
      await click("Files");
      await waitFor(() => Boolean(document.querySelector("#files[open]")));
      const isShown = await browser.evaluate(() => !document.getElementById("keep")?.hidden);
      assert.equal(isShown, engine === "Firefox");
    });

    test("the editor gives its verdict, and shares a link that plays", async () => {
      await visit();
      await click("Make");
      assert.equal((await click("Side view")).screen, "editor");
      assert.equal(await verdict(), "Fair");
      await browser.evaluate(() => {
        addEventListener("copy", (event) => {
          window.asked = [event.clipboardData?.getData("text/plain") ?? ""];
        });
      });
      await click("Share");
      const [link] = await browser.evaluate(() => window.asked ?? []);
      assert.equal((await visit(new URL(link).hash)).screen, "ready");
      assert.equal(await verdict(), "Fair");
      await browser.press(" ");
      assert.equal((await die()).result, "finished");
    });

    test("it plays after the server is stopped", async () => {
      await visit();
      await waitFor(() => Boolean(navigator.serviceWorker.controller));
      server.close();
      await visit("?seed=acorn");
      await browser.press(" ");
      assert.equal((await stride()).screen, "running");
    });
  });
