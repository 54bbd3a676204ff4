// What the browser keeps, through reloads, discarded tabs, second tabs and full storage.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { native, newPlayer, Player, playing } from "./rig.js";

// In zen nobody dies, and at a walk a section is quick to prove.
const ADVENTURE = "?seed=fern&set=start_speed=4&set=top_speed=4&mode=adventure";
const INTERRUPTIONS = 6;

/** @param {Player} player */
async function chooseZen(player) {
  await player.visit();
  await player.frame.evaluate(() => localStorage.setItem("/surefoot/settings.txt", "zen = on\n"));
}

/**
 * From now on the page can store nothing, as when a phone has discarded it.
 * @param {Player} player
 */
function discard(player) {
  return player.frame.evaluate(() => {
    Storage.prototype.setItem = Storage.prototype.removeItem = () => {};
  });
}

/** @param {Player} player */
function hide(player) {
  return player.frame.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    Object.defineProperty(document, "visibilityState", { value: "hidden" });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  });
}

/** @param {Player} player */
function fillStorage(player) {
  return player.frame.evaluate(() => {
    for (let size = 1 << 22, count = 0; size >= 1; size >>= 1)
      try {
        for (;;) localStorage.setItem(`filler ${count++}`, "x".repeat(size));
      } catch {
        // so a smaller one is tried
      }
  });
}

/** @param {number} seed */
function randomBelow(seed) {
  return (/** @type {number} */ limit) => (seed = (seed * 48271) % 2147483647) % limit;
}

/**
 * @param {Player} player
 * @param {(limit: number) => number} below
 */
async function playAStep(player, below) {
  if ((await player.step(0)).screen !== "plaza")
    return player.press(["Space", "Space", "s", "a"][below(4)], 5);
  const { buttons } = await player.step(9);
  const choices = buttons.filter(({ name }) => /road|Quest|Magnet|Run on/.test(name));
  // With no frame between, in which the roads could give way to the plaza.
  return player.click(choices[below(choices.length)].name, 0);
}

playing(
  "an adventure that is cut off at any moment keeps all that it showed",
  {},
  async (player) => {
    const below = randomBelow(7);
    await chooseZen(player);
    const bystander = new Player(await player.page.context().newPage());
    await bystander.visit();
    await player.page.bringToFront();
    let shown = { plaza: 0, quests: 0, spent: 0 };
    for (let round = 0; round < INTERRUPTIONS; round++) {
      const { adventures } = await player.visit(ADVENTURE);
      assert.deepEqual(adventures, shown.plaza ? [shown] : []);
      let status = await (shown.plaza ? player.click("Continue") : player.press("Space"));
      assert.deepEqual(status.journey, shown);
      // Most stop soon after something new is shown, which is when a late save would lose it.
      for (let changes = below(4); changes > 0;) {
        const before = JSON.stringify(status.journey);
        status = await playAStep(player, below);
        changes -= Number(JSON.stringify(status.journey) !== before);
      }
      for (let steps = below(4); steps > 0; steps--) status = await playAStep(player, below);
      shown = status.journey ?? assert.fail("no adventure");
      if (round % 3 === 1) await hide(player);
      if (round % 3 !== 2) await discard(player);
    }
    assert.ok(shown.plaza >= 3 && shown.spent > 0, JSON.stringify(shown));
    await player.visit();
    assert.deepEqual((await bystander.step(11)).adventures, [shown]);
    await bystander.page.bringToFront();
    assert.deepEqual((await bystander.click("Adventure")).journey, shown);
    assert.deepEqual(bystander.complaints, []);
  },
);

playing(
  "a hidden page has saved its run and its settings, with no frame more",
  {},
  async (player) => {
    await chooseZen(player);
    await player.visit("?seed=acorn&view=lanes");
    const { run } = await player.press("Space", 100);
    await player.press("Escape");
    await player.click("Settings");
    const before = await player.frame.evaluate(() =>
      localStorage.getItem("/surefoot/settings.txt"),
    );
    await player.page.keyboard.press("ArrowDown");
    await player.page.keyboard.press("ArrowLeft");
    await hide(player);
    await discard(player);
    assert.match((await player.visit()).saves, RegExp(`^1 run, ${run?.feats.coins} coin`));
    assert.notEqual(
      await player.frame.evaluate(() => localStorage.getItem("/surefoot/settings.txt")),
      before,
    );
  },
);

playing("what did not fit is downloaded, and saved once there is room", {}, async (player) => {
  await player.visit("?seed=acorn&view=lanes");
  await fillStorage(player);
  await player.press("Space");
  const { hash, score } = await player.die();
  assert.equal((await player.step()).isSaving, false);
  const replay = await player.download(() => player.click("Save replay"));
  assert.equal(native("verify", replay, "--json").hash, hash);
  await player.frame.evaluate(() => localStorage.clear());
  const { bests, replays } = await player.visit();
  assert.deepEqual([bests[0].score, replays[0].score], [score, score]);
});

playing(
  "an import that does not fit leaves the run and the saves as they were",
  {},
  async (player) => {
    await player.visit("?seed=acorn&view=lanes");
    const { run } = await player.press("Space", 10);
    await player.press("Escape");
    await fillStorage(player);
    await player.drop("old.saves", readFileSync("tests/fixtures/release-0.1.0/exported.saves"));
    await player.waitFor(() => document.querySelector("#question[open]"));
    assert.match((await player.frame.textContent("#question-text")) ?? "", /paused run ends here/);
    await player.frame.click("#question-yes");
    await player.waitFor(() =>
      document.querySelector("#question[open]")?.textContent?.includes("is full"),
    );
    const status = await player.step();
    assert.deepEqual([status.screen, status.run?.hash, status.bests], ["paused", run?.hash, []]);
  },
);

playing("an export holds the lab's tuning, and nothing of the address", {}, async (player) => {
  await player.visit("?quality=high");
  await player.frame.evaluate(() =>
    localStorage.setItem("/surefoot/lab.tuning", "coyote_time = 0.2\n"),
  );
  await player.click("Files");
  const saves = await player.download(() => player.frame.click("#export"));
  assert.match(readFileSync(saves, "latin1"), /^quality = auto/m);

  const other = await newPlayer();
  await other.visit();
  await other.frame.setInputFiles("#picker", saves);
  await other.frame.click("#question-yes");
  await other.waitFor(() => localStorage.getItem("/surefoot/lab.tuning") === "coyote_time = 0.2\n");
  await other.page.context().close();
});

playing("lasting storage is asked for, and a refusal is told once", {}, async (player) => {
  await player.page.addInitScript(() => {
    navigator.storage.persist = async () => {
      document.body.dataset.asked = "yes";
      return false;
    };
  });
  await player.visit("?seed=acorn&view=lanes");
  assert.equal(await player.frame.getAttribute("body", "data-asked"), null);
  await player.press("Space");
  for (let run = 1; run < 3; run++) {
    await player.die();
    assert.equal(await player.frame.getAttribute("body", "data-asked"), "yes");
    assert.equal((await player.step(5)).notice, "");
    await player.press("r");
  }
  await player.die();
  assert.match((await player.until((status) => status.notice)).notice, /may clear your saves/);
  await player.visit();
  assert.equal((await player.step(5)).notice, "");
  await player.click("Files");
  assert.match(
    (await player.frame.textContent("#saves-summary")) ?? "",
    /Safari does after a week/,
  );
});
