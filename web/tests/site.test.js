import assert from "node:assert/strict";
import {
  cpSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

import { SITE, gzippedSize, launch, visit } from "./player.js";

const browser = await launch();
after(() => browser.close());

/**
 * Waits until the service worker has a release, and has taken charge of the page.
 * @param {import("./player.js").Player} player
 */
async function awaitCopy(player, release = "game-") {
  await player.page.evaluate(async (release) => {
    const isReady = async () => {
      const { active, installing, waiting } = await navigator.serviceWorker.ready;
      const isSettled = active?.state === "activated" && !installing && !waiting;
      return isSettled && (await caches.keys()).some((name) => name.includes(release));
    };
    while (!(await isReady())) {
      await new Promise(requestAnimationFrame);
    }
  }, release);
}

test("after one visit the site works with no server, solver included", async (t) => {
  const { site, openTab } = await visit(t, browser);
  await awaitCopy(await openTab());
  site.stop();
  const player = await openTab();
  await player.openLevel();
  await player.press("h");
  await player.reads(/Gold is still possible/, "#message");
});

test("a new release arrives on the next visit, and an open tab goes on working", async (t) => {
  const { site, openTab } = await visit(t, browser);
  const old = await openTab();
  await awaitCopy(old);

  site.folder = mkdtempSync(join(tmpdir(), "so_long-"));
  t.after(() => rmSync(site.folder, { recursive: true }));
  cpSync(SITE, site.folder, { recursive: true });
  const release = readdirSync(SITE).find((name) => name.startsWith("game-")) ?? "";
  renameSync(join(site.folder, release), join(site.folder, "game-next"));
  for (const name of ["index.html", "offline.js"]) {
    const text = readFileSync(join(SITE, name), "utf8");
    writeFileSync(join(site.folder, name), text.replaceAll(release, "game-next"));
  }

  const online = await openTab();
  assert.equal(await online.page.locator("script").getAttribute("src"), "game-next/main.js");
  await awaitCopy(online, "game-next");
  site.stop();
  const offline = await openTab();
  await offline.awaitMenu();
  assert.equal(await offline.page.locator("script").getAttribute("src"), "game-next/main.js");

  await old.page.bringToFront();
  await old.openLevel();
  await old.press("h");
  await old.reads(/Gold is still possible/, "#message");
});

test("a browser without WebAssembly or JavaScript is told so", async (t) => {
  const noWasm = await visit(t, browser);
  await noWasm.profile.addInitScript("delete window.WebAssembly");
  await (await noWasm.openTab()).reads(/needs WebAssembly/, "#cover-text");

  const { page } = await (await visit(t, browser, { javaScriptEnabled: false })).openTab();
  assert.match(await page.locator("body").innerText(), /needs JavaScript/);
});

/**
 * The share of the canvas that is sent in an average frame of a level in which nobody moves.
 * @param {import("node:test").TestContext} t
 * @param {"reduce" | "no-preference"} reducedMotion
 */
async function idleShare(t, reducedMotion) {
  const player = await (await visit(t, browser, { reducedMotion })).openTab();
  await player.openLevel();
  await player.waitFrames(30);
  return player.page.evaluate(async () => {
    const frames = 60;
    let pixels = 0;
    CanvasRenderingContext2D.prototype.putImageData = (/** @type {ImageData} */ patch) => {
      pixels += patch.width * patch.height;
    };
    for (let frame = 0; frame < frames; frame += 1) {
      await new Promise(requestAnimationFrame);
    }
    return pixels / frames / (innerWidth * innerHeight);
  });
}

test("only what changes is sent, and with reduced motion nothing stirs", async (t) => {
  const share = await idleShare(t, "no-preference");
  assert.ok(share > 0 && share < 0.2, `the share is ${share}`);
  assert.equal(await idleShare(t, "reduce"), 0);
});

test("the whole site is at most 600 KB gzipped", () => {
  const bytes = gzippedSize();
  assert.ok(bytes <= 600_000, `it is ${bytes} bytes`);
});
