/** @import { Page } from "playwright-core" */
import assert from "node:assert/strict";
import { cpSync, lstatSync, mkdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { PROJECT, desktop, launch, scratchFolder, visit } from "./player.js";

const browser = await launch();
after(() => browser.close());

const GOOD = "11111\n1PCE1\n11111\n";
const ICY = "111111\n1P~CE1\n111111\n";
const OPEN = "11111\n1PCE0\n11111\n";

/**
 * Each finding on the page, in the form of `check --format short`.
 * @param {Page} page
 */
function findings(page) {
  return page.locator(".findings li").evaluateAll((items) =>
    items.map((item) => {
      const path = item.closest(".card")?.querySelector("h2")?.textContent;
      const [place, code, message] = [".place", ".code", ".message"].map(
        (part) => item.querySelector(part)?.textContent,
      );
      return `${path}:${place ?? "1:1"}: ${code}: ${message}`;
    }),
  );
}

/**
 * Drops real files or folders in the middle of the window.
 * @param {Page} page
 * @param {string[]} files
 */
async function drop(page, files) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of /** @type {const} */ (["dragEnter", "dragOver", "drop"])) {
    await session.send("Input.dispatchDragEvent", { type, x: 400, y: 200, data });
  }
}

test("a folder of bad maps gets the words of the real check", async (t) => {
  const folder = scratchFolder(t);
  // A browser never tells of a link that leads nowhere.
  const filter = (/** @type {string} */ path) => !lstatSync(path).isSymbolicLink();
  cpSync(join(PROJECT, "maps/invalid"), join(folder, "invalid"), { recursive: true, filter });
  const player = await (await visit(t, browser)).openTab("#check");
  await player.page.getByLabel("Choose a folder").setInputFiles(join(folder, "invalid"));
  await player.reads(/^Checked/, "#check-summary");

  const short = desktop(["check", "invalid", "--format", "short"], folder).trimEnd().split("\n");
  assert.ok(short.length > 20);
  assert.deepEqual(await findings(player.page), short);
  const human = desktop(["check", "invalid"], folder).trimEnd();
  assert.equal(await player.page.locator("#check-summary").textContent(), human.split("\n").pop());
  const hints = await player.page.locator(".hint").allTextContents();
  assert.deepEqual(new Set(hints), new Set(human.match(/hint: .*/g)));
});

test("a pasted bad map is marked, and is mended in the editor", async (t) => {
  const player = await (await visit(t, browser)).openTab();
  const { page } = player;
  await player.awaitMenu();
  await player.choose(/^Check maps/, "ArrowRight");
  await player.press("Enter");
  await page.getByLabel("Or paste a map").fill(OPEN);
  await player.reads(/^Checked 1 map: 0 valid, 1 invalid$/, "#check-summary");
  assert.match((await findings(page)).join(), /^pasted.ber:2:5: open-wall: /);
  await page.locator(".card figure").scrollIntoViewIfNeeded();
  const corner = await page.locator(".card canvas").evaluate((canvas) => {
    const context = /** @type {HTMLCanvasElement} */ (canvas).getContext("2d");
    return [...(context?.getImageData(4 * 16, 16, 1, 1).data ?? [])];
  });
  assert.deepEqual(corner, [0xff, 0x5a, 0x6a, 0xff]);

  await page.getByRole("button", { name: "Mend in the editor" }).click();
  await player.awaitDepth(1);
  await player.press("n", "Enter");
  await player.walk("RR");
  await player.reads(/^You win/, "#message");
});

test("a drop on the game is checked under its pack's rules, and can be played", async (t) => {
  const pack = join(scratchFolder(t), "pack");
  mkdirSync(pack);
  writeFileSync(join(pack, "pack.toml"), "[rules]\nbonus = true\n");
  writeFileSync(join(pack, "<img src=x>.ber"), Buffer.from(`\ufeff${ICY}`, "utf16le"));
  const player = await (await visit(t, browser)).openTab();
  const { page } = player;
  await player.openLevel();
  await drop(page, [pack]);
  await player.reads(/^Checked 1 map: 1 valid/, "#check-summary");
  assert.equal(await page.locator(".card h2").textContent(), "pack/<img src=x>.ber");

  await page.getByRole("button", { name: "Play" }).click();
  await player.reads(/^Moves 0, par \d, 1 coin left/);
  await page.goBack();
  await page.getByText("Rules enemies").click();
  await page.getByLabel("Enemies and terrain").selectOption("false");
  await player.reads(/^Checked 1 map: 0 valid/, "#check-summary");
  await page.getByLabel("Your own enemy letters").fill("1");
  await player.reads(/^'1' cannot be an enemy/, "#check-summary");
});

test("a thousand maps and a huge file are checked away from the page", async (t) => {
  const folder = scratchFolder(t);
  for (let number = 0; number < 1000; number += 1) {
    writeFileSync(join(folder, `${number}.ber`), number % 4 ? GOOD : OPEN);
  }
  writeFileSync(join(folder, "huge.ber"), "");
  truncateSync(join(folder, "huge.ber"), 2 ** 32);
  const player = await (await visit(t, browser)).openTab("#check");
  const { page } = player;
  await page.getByLabel("Choose a folder").setInputFiles(folder);
  await player.reads(/^Checked 1001 maps: 750 valid, 251 invalid$/, "#check-summary");
  assert.equal(await page.locator(".card").count(), 200);
  await page.getByRole("button", { name: "Show more (151 left)" }).click();
  await page.getByRole("button", { name: "Show more (51 left)" }).click();
  assert.match((await findings(page)).pop() ?? "", /huge.ber:1:1: too-large/);
});

test("a checked map is downloaded from the editor byte for byte", async (t) => {
  const buffer = Buffer.from(`\ufeff${GOOD.replaceAll("\n", "\r\n")}`, "utf16le");
  const player = await (await visit(t, browser)).openTab("#check");
  const { page } = player;
  await page.getByLabel("Choose maps").setInputFiles({ name: "cave.ber", mimeType: "", buffer });
  await page.getByRole("button", { name: "Edit" }).click();
  await player.awaitDepth(1);
  const [download] = await Promise.all([page.waitForEvent("download"), player.press("g")]);
  assert.equal(download.suggestedFilename(), "cave.ber");
  assert.deepEqual(readFileSync(await download.path()), buffer);
});
