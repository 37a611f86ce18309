import assert from "node:assert/strict";
import { after, test } from "node:test";

import { launch, visit } from "./player.js";

const browser = await launch();
after(() => browser.close());

/**
 * Opens the editor on a new level, and shows its cursor.
 * @param {import("./player.js").Player} player
 */
async function openEditor(player) {
  await player.awaitMenu();
  await player.press("n", "ArrowUp");
  await player.reads(/^Row \d+, column \d+: Floor\./);
}

/** @param {import("./player.js").Player} player */
async function drafts(player) {
  return Object.keys(await player.saves()).filter((name) => name.startsWith("drafts/"));
}

test("a change in the editor's last moment outlives its page", async (t) => {
  const player = await (await visit(t, browser)).openTab();
  await openEditor(player);
  // With no more frames, only the page's end can write the draft.
  await player.page.evaluate(() => void (window.requestAnimationFrame = () => 0));
  await player.press("Space");
  assert.deepEqual(await drafts(player), []);
  await player.page.reload();
  assert.deepEqual(await drafts(player), ["drafts/1.json"]);
});

test("a draft is offered to another tab only when its own tab has closed", async (t) => {
  const { openTab } = await visit(t, browser);
  const early = await openTab();
  const drawing = await openTab();
  await openEditor(drawing);
  await drawing.press("Space");
  await drawing.reads(/^Row \d+, column \d+: Wall\./);
  await drawing.page.waitForFunction(() => localStorage.getItem("so_long/drafts/1.json"));

  const others = [early, await openTab()];
  for (const other of others) {
    await other.page.bringToFront();
    await other.awaitMenu();
    await other.waitFrames(30);
    await other.choose(/^Your levels/, "ArrowRight");
    await other.reads(/^Your levels: draw one/);
  }
  await drawing.page.close();
  for (const other of others) {
    await other.page.bringToFront();
    await other.awaitMenu();
    await other.choose(/^Your levels/, "ArrowRight");
    await other.reads(/^Your levels: unsaved work/);
  }
});
