// A player with a real Chromium, who knows the game only by its text for screen readers.

/** @import { Browser, BrowserContextOptions, Page } from "playwright-core" */
/** @import { TestContext } from "node:test" */
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, readdirSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

import { chromium } from "playwright-core";

import { serve } from "./server.js";

export const PROJECT = fileURLToPath(new URL("../..", import.meta.url));
const BUILT = resolve(PROJECT, process.env.CARGO_TARGET_DIR ?? "target");
export const SITE = join(BUILT, "web");

/** The keys that win the first level in par. */
export const FIRST_WIN = "RRRDDRRRRURU";
/** @type {Record<string, string>} */
const ARROWS = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };
const MOST_CHOICES = 20;
const BROWSER_NAMES = ["chromium", "chromium-browser", "google-chrome"];

export function launch() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = BROWSER_NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? paths.find((path) => existsSync(path));
  assert.ok(executablePath, "Chromium is not on the PATH, and CHROMIUM does not name it");
  const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking"];
  return chromium.launch({ executablePath, args });
}

/** The bytes of the whole site, with each file gzipped. */
export function gzippedSize() {
  let bytes = 0;
  for (const name of readdirSync(SITE, { recursive: true, encoding: "utf8" })) {
    if (statSync(join(SITE, name)).isFile()) {
      bytes += gzipSync(readFileSync(join(SITE, name)), { level: 9 }).length;
    }
  }
  return bytes;
}

/**
 * Runs the desktop's program, and returns what it prints. Its answer may be a no.
 * @param {string[]} args
 * @param {string} [home] The folder to run it in, which also holds its saves.
 */
export function desktop(args, home) {
  const program = join(BUILT, "debug", "so_long");
  const env = { ...process.env, ...(home && { XDG_DATA_HOME: home }) };
  const { status, stdout, stderr } = spawnSync(program, args, { cwd: home, env, encoding: "utf8" });
  assert.ok(status === 0 || status === 1, stderr);
  return stdout;
}

/**
 * A folder that lasts as long as the test.
 * @param {TestContext} test
 */
export function scratchFolder(test) {
  const folder = mkdtempSync(join(tmpdir(), "so_long-"));
  test.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

/**
 * A new profile and a server of its own. When the test ends, no script may have failed, and no
 * request may have gone anywhere but to the site.
 * @param {TestContext} test
 * @param {Browser} browser
 * @param {BrowserContextOptions} [options]
 */
export async function visit(test, browser, options) {
  const site = await serve(SITE);
  const profile = await browser.newContext({ viewport: { width: 800, height: 450 }, ...options });
  /** @type {string[]} */
  const troubles = [];
  profile.on("weberror", (failure) => troubles.push(String(failure.error())));
  profile.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) {
      troubles.push(message.text());
    }
  });
  profile.on("request", (request) => {
    if (!request.url().startsWith(site.url)) {
      troubles.push(`a request went to ${request.url()}`);
    }
  });
  test.after(async () => {
    await profile.close();
    site.stop();
    assert.deepEqual([...troubles, ...site.missing], []);
  });
  async function openTab(hash = "") {
    const player = new Player(await profile.newPage());
    await player.page.goto(site.url + hash);
    return player;
  }
  return { site, profile, openTab };
}

export class Player {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
  }

  /**
   * Waits until an element's text matches.
   * @param {RegExp} pattern
   */
  async reads(pattern, selector = "#status") {
    const line = this.page.locator(selector);
    try {
      await line.filter({ hasText: pattern }).waitFor({ state: "attached" });
    } catch {
      assert.match((await line.textContent()) ?? "", pattern);
    }
  }

  /** @param {string[]} keys */
  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
    }
  }

  /**
   * Takes a step for each of the letters U, D, L and R, and waits until each is counted.
   * @param {string} ways
   */
  async walk(ways, movesBefore = 0) {
    for (const [index, way] of [...ways].entries()) {
      await this.press(ARROWS[way] ?? way);
      await this.reads(new RegExp(`^Moves ${movesBefore + index + 1},`));
    }
  }

  /**
   * Presses a key in a menu until the choice matches.
   * @param {RegExp} pattern
   * @param {string} key
   */
  async choose(pattern, key) {
    for (let presses = 0; presses < MOST_CHOICES; presses += 1) {
      await this.waitFrames(2);
      if (pattern.test((await this.page.locator("#status").textContent()) ?? "")) {
        return;
      }
      await this.press(key);
    }
    assert.fail(`the menu has no ${pattern}`);
  }

  async awaitMenu() {
    await this.reads(/^(Play|Go on): /);
  }

  /** Waits until the game is this many screens above its menu. */
  async awaitDepth(depth = 1) {
    await this.page.waitForFunction((depth) => history.state.depth === depth, depth);
  }

  /** Opens a level of the first world from the menu. The first is 0. */
  async openLevel(index = 0) {
    await this.openGarden();
    await this.press("Home", ...Array(index).fill("ArrowRight"), "Enter");
    await this.reads(/^Moves /);
  }

  async openGarden() {
    await this.awaitMenu();
    await this.press("Home", "ArrowRight", "Enter");
    await this.reads(/ of 8, par/);
  }

  async winFirstLevel() {
    await this.openLevel();
    await this.walk(FIRST_WIN);
    await this.reads(/^You win gold!/, "#message");
  }

  /** Every save, by its name. */
  saves() {
    return this.page.evaluate(() => {
      const items = Object.entries(localStorage).filter(([key]) => key.startsWith("so_long/"));
      return Object.fromEntries(items.map(([key, text]) => [key.slice("so_long/".length), text]));
    });
  }

  /** Waits for this many frames. */
  async waitFrames(count = 1) {
    await this.page.evaluate(async (count) => {
      for (let frame = 0; frame < count; frame += 1) {
        await new Promise(requestAnimationFrame);
      }
    }, count);
  }
}
