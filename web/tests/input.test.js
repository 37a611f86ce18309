import assert from "node:assert/strict";
import { after, test } from "node:test";

import { launch, visit } from "./player.js";

const browser = await launch();
after(() => browser.close());

/**
 * Presses a key that no US keyboard has, and returns whether the browser may still act on it.
 * @param {import("./player.js").Player} player
 * @param {Record<string, string | boolean>} key
 */
function strike(player, key) {
  return player.page.locator("#screen").evaluate((canvas, key) => {
    const isLeft = canvas.dispatchEvent(new KeyboardEvent("keydown", { ...key, cancelable: true }));
    canvas.dispatchEvent(new KeyboardEvent("keyup", key));
    return isLeft;
  }, key);
}

test("keys follow the layout", async (t) => {
  const player = await (await visit(t, browser)).openTab();
  await player.openLevel();
  // In Russian, the letters count by their places.
  await strike(player, { code: "KeyD", key: "в" });
  await player.reads(/^Moves 1,/);
  await strike(player, { code: "KeyU", key: "г" });
  await player.reads(/^Moves 0,/);
  // In German, Y redoes from the place of Z.
  await strike(player, { code: "KeyZ", key: "y" });
  await player.reads(/^Moves 1,/);
  // In Colemak, R lies where S walks down, so it does not restart.
  await strike(player, { code: "KeyS", key: "r" });
  await player.reads(/^Moves 2,/);
  await player.press("F1");
  await player.reads(/T: Restart/, "#message");
});

test("the browser keeps its own shortcuts, and Shift+Tab leaves the game", async (t) => {
  const player = await (await visit(t, browser)).openTab();
  await player.openLevel();
  for (const letter of "rltwdf") {
    const code = `Key${letter.toUpperCase()}`;
    assert.ok(await strike(player, { code, key: letter, ctrlKey: true }), letter);
  }
  for (const key of ["F5", "F11", "F12"]) {
    assert.ok(await strike(player, { code: key, key }), key);
  }
  assert.ok(await strike(player, { code: "ArrowLeft", key: "ArrowLeft", altKey: true }));
  assert.ok(await strike(player, { code: "Tab", key: "Tab", shiftKey: true }));
  await player.waitFrames(20);
  await player.reads(/^Moves 0,/);
  assert.ok(!(await strike(player, { code: "Space", key: " " })));
});

test("Back leaves a screen at a time, and then the site", async (t) => {
  const player = await (await visit(t, browser)).openTab();
  const back = async () => {
    await player.waitFrames(5);
    // The script must have returned before the page goes.
    await player.page.evaluate(() => void setTimeout(() => history.back()));
  };
  await player.openLevel();
  await player.press("F1");
  await back();
  await player.reads(/^1. Good Morning, 1 of 8/);
  await player.press("Enter");
  await player.reads(/^Moves 0,/);
  await player.press("Escape");
  await player.page.waitForFunction(() => history.state?.depth === 1);
  await back();
  await player.reads(/^The Garden: /);
  await player.press("Escape", "Home");
  await player.awaitMenu();
  await back();
  await player.page.waitForURL("about:blank");
});

test("a click walks to the right cell at any pixel ratio", async (t) => {
  for (const deviceScaleFactor of [1, 1.5, 3]) {
    const player = await (await visit(t, browser, { deviceScaleFactor })).openTab();
    await player.openLevel();
    const size = await player.page.evaluate(() => {
      const canvas = document.querySelector("canvas");
      return [canvas?.width, canvas?.height];
    });
    assert.deepEqual(size, [800 * deviceScaleFactor, 450 * deviceScaleFactor]);
    // The board is centred, and the first coin is just left of its middle and just above.
    await player.page.mouse.click(352, 176);
    await player.reads(/^Moves 3, par 12, 2 coins left$/);
    await player.page.close();
  }
});

test("a button is heard while another is held", async (t) => {
  const player = await (await visit(t, browser)).openTab();
  await player.openLevel();
  await player.page.mouse.move(352, 176);
  await player.page.mouse.down({ button: "middle" });
  await player.page.mouse.click(352, 176);
  await player.reads(/^Moves 3, par 12, 2 coins left$/);
});

test("the wheel moves through a long page of levels", async (t) => {
  const player = await (await visit(t, browser)).openTab();
  await player.awaitMenu();
  await player.choose(/^Classic/, "ArrowRight");
  await player.press("Enter");
  await player.reads(/, 1 of 20/);
  await player.page.mouse.wheel(0, 300);
  await player.reads(/, 1\d of 20/);
});

test("a gamepad is enough to choose, walk, restart, pause and leave", async (t) => {
  const player = await (await visit(t, browser)).openTab();
  /** @param {{ button?: number, axes?: number[] }} state */
  async function tap(state) {
    for (const held of [state, {}]) {
      await player.page.evaluate(({ button, axes = [0, 0] }) => {
        const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === button }));
        const pad = { mapping: "standard", buttons, axes };
        Object.assign(navigator, { getGamepads: () => [null, pad] });
        return new Promise(requestAnimationFrame);
      }, held);
    }
  }
  await player.awaitMenu();
  await tap({ button: 0 });
  await player.reads(/^Moves 0,/);
  await tap({ axes: [0.9, 0.2] });
  await player.reads(/^Moves [1-9],/);
  await tap({ button: 4 });
  await player.reads(/^Moves 0,/);
  await tap({ button: 9 });
  await player.reads(/^Paused/, "#message");
  await tap({ button: 0 });
  await player.reads(/^(?!Paused)/, "#message");
  await tap({ button: 8 });
  await player.awaitMenu();
});

test("a hidden tab pauses a game with enemies", async (t) => {
  const player = await (await visit(t, browser)).openTab();
  await player.openLevel(4);
  await player.walk("R");
  await player.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await player.reads(/^Paused/, "#message");
});

test("Alt+Enter enters and leaves full screen", async (t) => {
  const player = await (await visit(t, browser)).openTab();
  await player.awaitMenu();
  await player.press("Alt+Enter");
  await player.page.waitForFunction(() => document.fullscreenElement !== null);
  await player.waitFrames(2);
  await player.press("Alt+Enter");
  await player.page.waitForFunction(() => document.fullscreenElement === null);
});
