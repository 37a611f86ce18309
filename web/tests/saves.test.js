import assert from "node:assert/strict";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { PROJECT, launch, visit } from "./player.js";

const browser = await launch();
after(() => browser.close());

const FIRST_BEST = "bests/6cb773c76782bd27-solid.replay";

test("a win by keyboard is saved as a replay, and has its medal after a reload", async (t) => {
  const player = await (await visit(t, browser)).openTab();
  await player.winFirstLevel();
  const replay = join(PROJECT, "maps/worlds/1-garden/01-good-morning.replay");
  const saved = (await player.saves())[FIRST_BEST];
  assert.deepEqual(saved?.split("\n", 4), readFileSync(replay, "utf8").split("\n", 4));
  await player.page.reload();
  await player.openGarden();
  await player.press("Home");
  await player.reads(/^1. Good Morning, 1 of 8, par 12, best 12, gold medal$/);
});

test("a level that is half done goes on after a reload", async (t) => {
  const player = await (await visit(t, browser)).openTab();
  await player.openLevel();
  await player.walk("RRRD");
  await player.page.reload();
  await player.openLevel();
  await player.reads(/^Moves 4, par 12, 2 coins left$/);
});

test("the editor opens, and leaves for the menu", async (t) => {
  const player = await (await visit(t, browser)).openTab();
  await player.awaitMenu();
  await player.press("n");
  await player.page.waitForFunction(() => history.state?.depth === 1);
  await player.waitFrames(30);
  await player.press("Escape");
  await player.awaitMenu();
});

test("the desktop's saves open in the browser", async (t) => {
  const player = await (await visit(t, browser)).openTab();
  const folder = join(PROJECT, "tests/samples/classic-bests-1.0.0");
  const names = readdirSync(folder).filter((name) => statSync(join(folder, name)).isFile());
  const items = names.map((name) => [name, readFileSync(join(folder, name), "utf8")]);
  await player.page.evaluate((items) => {
    for (const [name, text] of items) {
      localStorage[`so_long/bests/${name}`] = text;
    }
  }, items);
  await player.page.reload();
  await player.awaitMenu();
  await player.choose(/^Classic/, "ArrowRight");
  await player.reads(/20\/20 won/);
});

test("a browser's saves in format 1 still open", async (t) => {
  const player = await (await visit(t, browser)).openTab();
  const { page } = player;
  const items = JSON.parse(readFileSync(join(PROJECT, "tests/samples/browser-v1.json"), "utf8"));
  await page.evaluate((items) => void Object.assign(localStorage, items), items);
  await page.reload();
  await player.awaitMenu();
  await page.evaluate(() => (location.hash = "saves"));
  await page.getByRole("button", { name: "Export" }).click();
  await player.reads(
    /^Exported 1 win, 1 unfinished game, 1 daily puzzle, 1 endless run, 1 level and 1 draft\.$/,
    "#saves-outcome",
  );
});

test("two tabs lose nothing, and each shows the other's wins", async (t) => {
  const { openTab } = await visit(t, browser);
  const [slow, idle, quick] = [await openTab(), await openTab(), await openTab()];
  await slow.page.bringToFront();
  await slow.openLevel();
  await slow.press("i");
  await quick.page.bringToFront();
  await quick.winFirstLevel();
  await quick.press("m");
  const best = (await quick.saves())[FIRST_BEST];
  assert.ok(best);

  await slow.page.bringToFront();
  await slow.walk("LRRRRDDRRRRURU");
  await slow.reads(/^You win silver!/, "#message");
  const saves = await slow.saves();
  assert.equal(saves[FIRST_BEST], best);
  const { mute, assist } = JSON.parse(saves["settings.json"]);
  assert.deepEqual({ mute, assist }, { mute: true, assist: true });
  await idle.page.bringToFront();
  await idle.choose(/^The Garden/, "ArrowRight");
  await idle.reads(/1\/8 won, 1 gold/);
});

test("a damaged save is kept aside, and a later one is left alone", async (t) => {
  const player = await (await visit(t, browser)).openTab();
  const later = '{"version": 99}';
  await player.page.evaluate((items) => void Object.assign(localStorage, items), {
    [`so_long/${FIRST_BEST}`]: "so_long rep",
    "so_long/settings.json": later,
  });
  await player.winFirstLevel();
  await player.reads(/the damaged best is kept as/, "#notice-text");
  await player.press("m");
  await player.reads(/^Cannot save your settings: .* format 99/, "#notice-text");
  const saves = await player.saves();
  assert.equal(saves[FIRST_BEST.replace(".replay", ".1.replay")], "so_long rep");
  assert.equal(saves["settings.json"], later);
});

function forbidStorage() {
  Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("Access is denied for this document.", "SecurityError");
    },
  });
}

function fillStorage() {
  for (let size = 2 ** 23; size >= 1; size /= 2) {
    try {
      localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
    } catch {
      // That much does not fit, so half of it is tried.
    }
  }
}

for (const [spoil, words] of /** @type {const} */ ([
  [forbidStorage, /^This browser forbids storage/],
  [fillStorage, /^This browser's storage is full/],
])) {
  test(`after ${spoil.name}, the game says so once and plays on`, async (t) => {
    const { profile, openTab } = await visit(t, browser);
    await profile.addInitScript(`if (location.protocol === "http:") (${spoil})()`);
    const player = await openTab();
    await player.openLevel();
    await player.reads(words, "#notice-text");
    await player.page.getByRole("button", { name: "OK" }).click();
    await player.press("m");
    await player.walk("RRRDDRRRRURU");
    await player.reads(/^You win gold!/, "#message");
    assert.ok(await player.page.locator("#notice").isHidden());
    await player.press("Escape", "Home");
    await player.reads(/^1. Good Morning, .* gold medal$/);
  });
}
