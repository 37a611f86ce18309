/** @import { Player } from "./player.js" */
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { FIRST_WIN, PROJECT, desktop, launch, scratchFolder, visit } from "./player.js";

const browser = await launch();
after(() => browser.close());

const WITH_CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
const FIRST_LEVEL = join(PROJECT, "maps/worlds/1-garden/01-good-morning");
const SAMPLE = join(PROJECT, "tests/samples/exported-saves-v1.json");

/**
 * The link that the real program makes for the first level, with its win.
 * @param {string} site
 * @param {string} title
 */
function linkTo(site, title) {
  const level = [`${FIRST_LEVEL}.ber`, `${FIRST_LEVEL}.replay`];
  return desktop(["share", ...level, "--site", site, "--title", title]).trim();
}

/** @param {Player} player */
async function copyLink(player) {
  await player.press("c");
  await player.page.waitForFunction(() => navigator.clipboard.readText());
  return player.page.evaluate(() => navigator.clipboard.readText());
}

/**
 * Starts a new level, and puts a coin to the right of where the cursor starts.
 * @param {Player} player
 */
async function drawLevel(player) {
  await player.awaitMenu();
  await player.press("n");
  await player.awaitDepth(1);
  await player.press("3", "ArrowRight", "Space");
}

test("a level that is drawn opens from its link in a fresh profile", async (t) => {
  const { site, openTab } = await visit(t, browser, WITH_CLIPBOARD);
  const author = await openTab();
  await drawLevel(author);
  const link = await copyLink(author);
  assert.ok(link.startsWith(`${site.url}#solong1`));
  const friend = await (await visit(t, browser)).openTab(new URL(link).hash);
  await friend.reads(/^Moves 0, par \d+, 2 coins left$/);
  assert.equal(await friend.page.title(), "My level – so_long");
});

test("own levels and drafts outlast a reload", async (t) => {
  const player = await (await visit(t, browser)).openTab();
  await drawLevel(player);
  await player.page.reload();
  await player.awaitMenu();
  await player.choose(/^Your levels: unsaved work/, "ArrowRight");
  assert.equal(JSON.parse((await player.saves())["drafts/1.json"]).version, 1);
  await player.press("Home");
  await drawLevel(player);
  await player.press("Control+s", "a", "Enter");
  await player.page.waitForFunction(() => localStorage["so_long/levels/1.json"]);
  await player.page.reload();
  assert.equal(JSON.parse((await player.saves())["levels/1.json"]).title, "a");
  await player.awaitMenu();
  await player.choose(/^Your levels/, "ArrowRight");
  await player.press("Enter");
  await player.choose(/\ba, \d of/, "ArrowRight");
  const [file] = await Promise.all([player.page.waitForEvent("download"), player.press("f")]);
  assert.equal(file.suggestedFilename(), "a.ber");
});

test("a tab never writes over the draft that another has put under its number", async (t) => {
  const player = await (await visit(t, browser)).openTab();
  await drawLevel(player);
  await player.page.waitForFunction(() => localStorage["so_long/drafts/1.json"]);
  const theirs = readFileSync(join(PROJECT, "tests/samples/editor-v1/drafts/1.json"), "utf8");
  await player.page.evaluate((text) => (localStorage["so_long/drafts/1.json"] = text), theirs);
  await player.press("ArrowRight", "Space");
  await player.page.waitForFunction(() => localStorage["so_long/drafts/2.json"]);
  assert.equal((await player.saves())["drafts/1.json"], theirs);
});

test("the real program's link opens, and works with reload, Back and a new hash", async (t) => {
  const { site, openTab } = await visit(t, browser, WITH_CLIPBOARD);
  const link = linkTo(site.url, "First");
  const player = await openTab(new URL(link).hash);
  const { page } = player;
  await player.reads(/^Match 12 moves!/, "#message");
  await player.walk("RR");
  await page.reload();
  await player.reads(/^Moves 2, /);
  await page.goBack();
  await player.awaitMenu();
  assert.equal(page.url(), site.url);
  await page.goForward();
  await player.reads(/^Moves 2, /);
  assert.equal(page.url(), link);
  await player.walk(FIRST_WIN.slice(2), 2);
  await player.reads(/You matched your friend's 12 moves/, "#message");
  assert.equal(await copyLink(player), link);

  await page.goto(linkTo(site.url, "Second"));
  await player.reads(/^Moves 0, /);
  assert.equal(await page.title(), "Second – so_long");
  await player.press("Escape");
  await page.waitForURL(site.url);
});

test("a title with markup stays text", async (t) => {
  const { site, openTab } = await visit(t, browser);
  const title = "</title><img src=x onerror=alert(1)>&amp;";
  const player = await openTab(new URL(linkTo(site.url, title)).hash);
  await player.reads(/^Moves 0, /);
  assert.equal(await player.page.title(), `${title} – so_long`);
  assert.equal(await player.page.locator("img[src=x]").count(), 0);
});

test("a damaged link says so, and leads on", async (t) => {
  const { site, openTab } = await visit(t, browser);
  const link = linkTo(site.url, "First");
  const player = await openTab(new URL(link).hash.slice(0, -9));
  const { page } = player;
  await player.reads(/^The code is cut short, .* copy all of it again\.$/, "#link-fault");
  await page.getByRole("link", { name: "Go to the game" }).click();
  await page.locator("#screen").waitFor();
  await player.openLevel();
  await page.goto(`${site.url}#<img src=x>`);
  await player.reads(/^There is no level's code in this/, "#link-fault");
  await page.getByLabel("Paste the whole link").fill(`${link.slice(0, 70)}\n> ${link.slice(70)}`);
  await page.getByRole("button", { name: "Open the level" }).click();
  await player.reads(/^Match 12 moves!/, "#message");
});

test("a link that the clipboard refuses is shown, and selected", async (t) => {
  const { site, profile, openTab } = await visit(t, browser);
  await profile.addInitScript("delete Navigator.prototype.clipboard");
  const player = await openTab();
  await drawLevel(player);
  await player.press("c");
  const field = player.page.getByLabel("Copy this");
  await field.waitFor();
  const link = await field.inputValue();
  assert.ok(link.startsWith(`${site.url}#solong1`));
  assert.equal(await player.page.evaluate(() => String(getSelection())), link);
  await player.page.getByRole("button", { name: "Done" }).click();
  await player.press("Enter");
  await player.reads(/^Moves 0, /);
});

test("saves go from the desktop to the browser and back", async (t) => {
  const home = scratchFolder(t);
  desktop(["saves", "import", SAMPLE], home);
  desktop(["saves", "export", "desktop.json"], home);
  const player = await (await visit(t, browser)).openTab();
  const { page } = player;
  await player.openLevel();
  await player.walk(`LR${FIRST_WIN}`);
  await player.reads(/^You win silver!/, "#message");
  await player.press("Escape", "Escape");
  await player.awaitDepth(0);
  await player.press("Home");
  await drawLevel(player);
  await player.press("Control+s", "Enter");
  await player.page.waitForFunction(() => localStorage["so_long/levels/1.json"]);

  await page.evaluate(() => (location.hash = "saves"));
  writeFileSync(join(home, "cut.json"), readFileSync(SAMPLE).subarray(0, 300));
  await page.getByLabel("Import").setInputFiles(join(home, "cut.json"));
  await player.reads(/^cut.json: these saves are damaged/, "#saves-outcome");
  await page.getByLabel("Import").setInputFiles(join(home, "desktop.json"));
  await player.reads(/^Imported 2 wins, .* 1 level and 3 drafts\.$/, "#saves-outcome");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Export" }).click(),
  ]);
  const back = desktop(["saves", "import", await download.path()], home);
  assert.match(back, /^Imported 1 level\. Kept your own 2 wins, /);

  await page.getByRole("link", { name: "Play" }).click();
  await page.locator("#screen").waitFor();
  await player.choose(/^The Garden: 1\/8 won, 1 gold/, "ArrowRight");
});
