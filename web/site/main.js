// Loads the game, and runs its frames. This is the place to start reading.

import { cover } from "./elements.js";
import { padButtons } from "./gamepad.js";
import { followDepth, watchHistory } from "./history.js";
import { watchInput } from "./input.js";
import { watchLocks } from "./locks.js";
import { makePage } from "./page.js";
import { isPageShown, watchPages } from "./pages/pages.js";
import { watchScreen } from "./screen.js";
import init, { Host } from "./so_long.js";
import { wakeSound } from "./sound.js";
import { showFailure } from "./words.js";

/** An endless run's seed is below this, so that it is short enough to copy from the screen. */
const SEED_LIMIT = 1_000_000;

/** Whether another tab has saved something that the menu does not show yet. */
let areSavesStale = false;

async function load() {
  const locksKnown = watchLocks(() => (areSavesStale = true));
  const response = await fetch(new URL("so_long_bg.wasm", import.meta.url));
  const program = await WebAssembly.compile(await response.arrayBuffer());
  await init({ module_or_path: program });
  await locksKnown;
  areSavesStale = false;
  return program;
}

/** @param {WebAssembly.Module} program */
function start(program) {
  const page = makePage(program, () => host);
  /** @type {Host} */
  const host = new Host(page, Math.floor(Math.random() * SEED_LIMIT));
  tellDate(host);
  watchScreen(host);
  watchInput(host);
  watchPages(program, host);
  watchHistory(host);
  addEventListener("keydown", wakeSound);
  addEventListener("pointerup", wakeSound);
  addEventListener("touchend", wakeSound);
  addEventListener("gamepadconnected", wakeSound);
  addEventListener("storage", () => (areSavesStale = true));
  cover.hidden = true;
  performance.mark("first-frame");
  requestAnimationFrame((now) => runFrame(host, now));
}

/**
 * Runs a frame, and asks for the next. A hidden tab gets none, so its game stands still.
 * @param {Host} host
 * @param {number} now
 */
function runFrame(host, now) {
  try {
    if (areSavesStale && host.depth() === 0 && document.hasFocus()) {
      areSavesStale = false;
      host.openMenu();
    }
    tellDate(host);
    if (!isPageShown()) {
      host.setPadButtons(document.hasFocus() ? padButtons() : 0);
      host.frame(now);
    }
    followDepth(host.depth());
  } catch (error) {
    showFailure("The game has stopped. Reload the page to go on from your last save.");
    throw error;
  }
  requestAnimationFrame((next) => runFrame(host, next));
}

/** @param {Host} host */
function tellDate(host) {
  const now = new Date();
  host.setToday(now.getFullYear(), now.getMonth() + 1, now.getDate());
}

async function keepForOffline() {
  try {
    await navigator.serviceWorker.register("offline.js");
  } catch {
    // A browser that forbids storage has no service workers. The game then needs the network.
  }
}

if (typeof WebAssembly === "undefined") {
  showFailure("This game needs WebAssembly, which this browser lacks or has turned off.");
} else {
  try {
    start(await load());
  } catch (error) {
    showFailure("The game could not be loaded. Check the connection, and reload the page.");
    throw error;
  }
  await keepForOffline();
}
