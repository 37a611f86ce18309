/** @import { BrowserContextOptions } from "playwright-core" */
/** @import { TestContext } from "node:test" */
/** @import { Place } from "./thumbs.js" */
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { launch, visit } from "./player.js";
import { PHONE, Thumbs } from "./thumbs.js";

const browser = await launch();
after(() => browser.close());

/** Where things are on the upright phone. */
const AT = /** @satisfies {Record<string, Place>} */ ({
  play: [60, 85],
  garden: [100, 190],
  canyon: [290, 190],
  classic: [100, 645],
  firstCard: [100, 140],
  hurdleCard: [290, 550],
  backdrop: [200, 600],
  undo: [40, 810],
  jump: [310, 810],
});

/**
 * @param {TestContext} t
 * @param {BrowserContextOptions} [options]
 */
async function pickUp(t, options = PHONE) {
  const player = await (await visit(t, browser, options)).openTab();
  return { player, thumbs: await Thumbs.of(player) };
}

test("a level with leaps is won by touch, with an undo on the way", async (t) => {
  const { player, thumbs } = await pickUp(t);
  await thumbs.tap(AT.canyon);
  await thumbs.tap(AT.firstCard);
  await player.reads(/^A tap across, or a swipe from JUMP, leaps/, "#message");
  await thumbs.swipe(AT.backdrop, "RU");
  await player.reads(/^Moves 2,/);
  await thumbs.tap(AT.undo);
  await player.reads(/^Moves 1,/);
  await thumbs.swipe(AT.jump, "R");
  await player.reads(/^Moves 3, par 16, 2 coins left/);
  await thumbs.swipe(AT.backdrop, "RDR");
  // This is the cell across the second gap.
  await thumbs.tap([307, 345]);
  await player.reads(/^Moves 8,/);
  await thumbs.swipe(AT.backdrop, "UDRDDLLL");
  await thumbs.wait();
  await player.reads(/^You win gold!.* next\. retry\./, "#message");
});

for (const doesJump of [true, false]) {
  test(`a run ${doesJump ? "with a jump clears" : "alone meets"} the beetle`, async (t) => {
    const { player, thumbs } = await pickUp(t);
    await thumbs.tap(AT.garden);
    await thumbs.tap(AT.hurdleCard);
    await thumbs.slide([200, 620], "R");
    await thumbs.waitForMoves(6);
    await thumbs.put([240, 580]);
    await thumbs.waitForMoves(9);
    await thumbs.put([200, 580]);
    await thumbs.waitForMoves(19);
    if (doesJump) {
      await thumbs.put(AT.jump, 1);
      await thumbs.lift(1);
    }
    await thumbs.waitForMoves(21);
    await thumbs.put([200, 620]);
    await thumbs.waitForMoves(24);
    await player.reads(doesJump ? /^Swipe and hold/ : /^Caught!/, "#message");
    await player.reads(doesJump ? /^Moves 24,/ : /^Moves 19,/);
  });
}

test("a drag scrolls the menu, opens nothing, and leaves the page still", async (t) => {
  const { player, thumbs } = await pickUp(t);
  await thumbs.tap(AT.classic);
  await player.reads(/, 1 of 20/);
  await thumbs.swipe([100, 600], "U", 300);
  await player.reads(/, 7 of 20/);
  await thumbs.swipe([100, 200], "D", 500);
  await thumbs.tap(AT.firstCard);
  await player.reads(/^Moves 0, par 10,/);

  await thumbs.put([180, 600]);
  await thumbs.put([220, 600], 1);
  await thumbs.put([340, 600], 1);
  const view = await player.page.evaluate(() => [scrollX, scrollY, visualViewport?.scale]);
  assert.deepEqual(view, [0, 0, 1]);
});

test("a game goes on when the phone is turned, and its first tap has woken the sound", async (t) => {
  const { player, thumbs } = await pickUp(t);
  await player.page.evaluate(() => {
    AudioBufferSourceNode.prototype.start = () => (document.body.dataset.sound = "heard");
  });
  await thumbs.tap(AT.play);
  await thumbs.swipe(AT.backdrop, "RR");
  await player.page.setViewportSize({ width: 844, height: 390 });
  await player.page.locator("#screen[width='2532']").waitFor();
  await thumbs.swipe([400, 200], "R");
  await player.reads(/^Moves 3, par 12, 2 coins left/);
  assert.equal(await player.page.locator("body").getAttribute("data-sound"), "heard");
  // Undo is now at the top of the right column.
  await thumbs.tap([800, 35]);
  await player.reads(/^Moves 2,/);
});
