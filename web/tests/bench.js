// Prints the site's size, the time to its first frame, and its frame rate on a slowed CPU.
// `make bench-web` runs this. Its times mean most on a quiet machine.

/** @import { BrowserContextOptions, CDPSession } from "playwright-core" */
import { Player, SITE, gzippedSize, launch } from "./player.js";
import { serve } from "./server.js";

const SLOWDOWN = Number(process.env.SLOWDOWN ?? 4);
const VISITS = 7;
const FRAMES = 180;
const FRAMES_BETWEEN_KEYS = 10;

/** @type {Record<string, BrowserContextOptions>} */
const DISPLAYS = {
  "1280x720": { viewport: { width: 1280, height: 720 } },
  "1920x1080": { viewport: { width: 1920, height: 1080 } },
  "390x844 at ratio 3": { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3 },
};
const TO_AND_FRO = [
  "ArrowRight",
  "ArrowRight",
  "ArrowRight",
  "ArrowLeft",
  "ArrowLeft",
  "ArrowLeft",
];

const browser = await launch();
const site = await serve(SITE);

/**
 * Opens the site in a new profile.
 * @param {BrowserContextOptions} display
 */
async function arrive(display) {
  const profile = await browser.newContext({ ...display, serviceWorkers: "block" });
  const player = new Player(await profile.newPage());
  await player.page.goto(site.url);
  await player.awaitMenu();
  return player;
}

/**
 * The median time from the request for the page to its first frame, with nothing cached.
 * @param {BrowserContextOptions} display
 */
async function firstFrameMs(display) {
  const times = [];
  for (let visit = 0; visit < VISITS; visit += 1) {
    const { page } = await arrive(display);
    times.push(await page.evaluate(() => performance.getEntriesByName("first-frame")[0].startTime));
    await page.context().close();
  }
  return times.sort((a, b) => a - b)[Math.floor(VISITS / 2)];
}

/**
 * The CPU time that the page's own thread has used.
 * @param {CDPSession} tools
 */
async function threadMs(tools) {
  const { metrics } = await tools.send("Performance.getMetrics");
  return 1000 * (metrics.find(({ name }) => name === "ThreadTime")?.value ?? NaN);
}

/**
 * Runs in the page: presses the keys in turn, and returns the time of each frame.
 * @param {{ keys: string[], frames: number, gap: number }} plan
 */
async function pressAndTime({ keys, frames, gap }) {
  const times = [];
  for (let frame = 0; frame <= frames; frame += 1) {
    times.push(await new Promise(requestAnimationFrame));
    if (frame % gap === 0) {
      const key = keys[(frame / gap) % keys.length];
      for (const type of ["keydown", "keyup"]) {
        document.activeElement?.dispatchEvent(new KeyboardEvent(type, { key, code: key }));
      }
    }
  }
  return times;
}

/**
 * Prints how smoothly the screen that is up follows some keys.
 * @param {string} name
 * @param {Player} player
 * @param {CDPSession} tools
 */
async function measure(name, player, tools, keys = TO_AND_FRO) {
  await player.waitFrames(30);
  await tools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  const before = await threadMs(tools);
  const plan = { keys, frames: FRAMES, gap: FRAMES_BETWEEN_KEYS };
  const times = await player.page.evaluate(pressAndTime, plan);
  const cpu = ((await threadMs(tools)) - before) / FRAMES;
  await tools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  const rate = (1000 * FRAMES) / (times[FRAMES] - times[0]);
  const longest = Math.max(...times.slice(1).map((time, index) => time - times[index]));
  const detail = `longest ${longest.toFixed(0)} ms, ${cpu.toFixed(1)} ms of CPU each`;
  printRow(name, `${rate.toFixed(0)} frames a second; ${detail}`, "60");
}

/** @param {string[]} cells */
function printRow(...cells) {
  console.log(`| ${cells.join(" | ")} |`);
}

printRow(`The site, in play with the CPU slowed ${SLOWDOWN} times`, "Measured", "Goal");
printRow("---", "---", "---");
printRow("Size, gzipped", `${(gzippedSize() / 1000).toFixed(0)} KB`, "600 KB");
for (const [name, display] of Object.entries(DISPLAYS)) {
  printRow(`${name}: first frame`, `${(await firstFrameMs(display)).toFixed(0)} ms`, "300 ms");
  const player = await arrive(display);
  const tools = await player.page.context().newCDPSession(player.page);
  await tools.send("Performance.enable");
  await measure(`${name}: choosing in the menu`, player, tools);
  await player.press("Home");
  await player.openLevel();
  await measure(`${name}: walking`, player, tools);
  await measure(`${name}: leaving and entering a level`, player, tools, ["Escape", "Enter"]);
  await player.page.context().close();
}
await browser.close();
site.stop();
