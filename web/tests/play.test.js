import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

import { PROJECT, desktop, launch, visit } from "./player.js";

const browser = await launch();
after(() => browser.close());

test("every built-in replay ends as it does on the desktop", async (t) => {
  const { page } = await (await visit(t, browser)).openTab();
  await page.locator("#cover").waitFor({ state: "hidden" });
  const names = readdirSync(join(PROJECT, "maps"), { recursive: true, encoding: "utf8" });
  const replays = names.filter((name) => name.endsWith(".replay"));
  assert.ok(replays.length >= 68);
  for (const name of replays) {
    const replay = join(PROJECT, "maps", name);
    const map = replay.replace(/replay$/, "ber");
    const end = JSON.parse(desktop(["verify", map, replay, "--format", "json"]));
    const texts = [map, replay].map((path) => readFileSync(path, "utf8"));
    const inBrowser = await page.evaluate(async (texts) => {
      const script = document.querySelector("script")?.src;
      const { verify } = await import(new URL("so_long.js", script).href);
      return verify(...texts);
    }, texts);
    assert.equal(inBrowser, `won ${end.moves} ${end.ticks} 0`, name);
  }
});

test("each day of a week has the desktop's daily puzzle, made in a worker", async (t) => {
  const { profile, openTab } = await visit(t, browser, { timezoneId: "UTC" });
  for (let day = 1; day <= 7; day += 1) {
    const date = `2027-03-0${day}`;
    const map = desktop(["generate", "--style", "puzzle", "--date", date]);
    await profile.clock.setFixedTime(`${date}T12:00:00Z`);
    const player = await openTab();
    await player.awaitMenu();
    await player.press("End");
    await player.choose(/^Daily/, "ArrowLeft");
    await player.press("Enter");
    await player.reads(/^Moves 0, par \d+/);
    assert.ok(player.page.workers().length > 0);

    // A game that is left half done is saved under its map's identity.
    for (const arrow of ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"]) {
      await player.press(arrow);
      await player.waitFrames(10);
    }
    await player.press("Escape");
    const name = `unfinished/${identityOf(t, map)}`;
    assert.ok(
      Object.keys(await player.saves()).some((save) => save.startsWith(name)),
      date,
    );
    await player.page.close();
  }
});

/**
 * The identity that the desktop gives a map in a replay.
 * @param {import("node:test").TestContext} t
 * @param {string} map
 */
function identityOf(t, map) {
  const folder = mkdtempSync(join(tmpdir(), "so_long-"));
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "map.ber"), map);
  desktop(["solve", "--bonus", join(folder, "map.ber"), "-o", join(folder, "map.replay")]);
  const replay = readFileSync(join(folder, "map.replay"), "utf8");
  return replay.match(/^map (\w+)/m)?.[1];
}

test("the coach knows when gold is lost, and a win over par is reviewed", async (t) => {
  const player = await (await visit(t, browser)).openTab();
  await player.openLevel();
  await player.reads(/^Moves 0, par 12, 3 coins left$/);
  await player.press("h");
  await player.reads(/Gold is still possible/, "#message");
  await player.walk("LR");
  await player.press("h");
  await player.reads(/Gold is lost/, "#message");
  await player.walk("RRRDDRRRRURU", 2);
  await player.reads(/cross/, "#message");
});

test("leaving while a puzzle is being made does not stop the next one", async (t) => {
  const player = await (await visit(t, browser)).openTab();
  await player.awaitMenu();
  await player.press("End");
  await player.choose(/^Endless/, "ArrowLeft");
  await player.press("Enter", "Escape", "Enter", "Escape", "Enter");
  await player.reads(/^Moves 0, par \d+/);
});

test("a coin sounds, unless the sound is off", async (t) => {
  const { profile, openTab } = await visit(t, browser);
  await profile.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      const peak = Math.max(...(this.buffer?.getChannelData(0) ?? []));
      performance.mark("sound", { detail: peak });
      start.call(this);
    };
  });
  const player = await openTab();
  const peaks = () =>
    player.page.evaluate(() =>
      performance
        .getEntriesByName("sound")
        .map((mark) => /** @type {PerformanceMark} */ (mark).detail),
    );
  await player.openLevel();
  await player.walk("RRR");
  await player.reads(/2 coins left/);
  const [peak] = await peaks();
  assert.ok(peak > 0.01 && peak <= 1, `the peak is ${peak}`);
  await player.press("m");
  await player.walk("DDR", 3);
  await player.reads(/1 coin left/);
  assert.equal((await peaks()).length, 1);
});
