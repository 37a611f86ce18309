// Checks maps for checker.js, with its own instance of the page's program. It reads the files too,
// so that no size or number of them can hold up the page.

import { Check, initSync } from "../so_long.js";

/** @import { GivenFile, Jobs, Report } from "./check-types.js" */

/** A batch of maps takes about this long, and then a picture can have its turn. */
const BATCH_MS = 100;

/** @type {GivenFile[]} */
const files = [];
/** @type {Check} */
let check;

/** @type {Jobs} */
const jobs = {
  add: (more) => void files.push(...more),

  begin(program, options) {
    initSync({ module: program });
    /** @type {import("../so_long.js").Reader} */
    const reader = {
      length: (index) => files[index].file.size,
      read: (index) => new Uint8Array(new FileReaderSync().readAsArrayBuffer(files[index].file)),
    };
    const paths = files.map(({ path }) => path);
    check = new Check(paths, reader, options.bonus, options.exit, options.enemyLetters);
    return check.count();
  },

  nextBatch() {
    const deadline = performance.now() + BATCH_MS;
    /** @type {Report[]} */
    const reports = [];
    for (let json = check.checkNext(); json; json = check.checkNext()) {
      reports.push(JSON.parse(json));
      if (performance.now() > deadline) {
        break;
      }
    }
    return { reports, totals: check.totals() };
  },

  picture(index, width, height) {
    const picture = check.picture(index, width, height);
    const image = picture && new ImageData(new Uint8ClampedArray(picture.pixels), picture.width);
    picture?.free();
    return image;
  },

  level: (index) => check.level(index),
};

addEventListener("message", (/** @type {MessageEvent<[keyof Jobs, unknown[]]>} */ { data }) => {
  const [job, args] = data;
  try {
    postMessage({ result: Reflect.apply(jobs[job], undefined, args) });
  } catch (error) {
    const hasCrashed = error instanceof WebAssembly.RuntimeError || !(error instanceof Error);
    postMessage({ failure: hasCrashed ? "the check ran out of memory" : error.message });
  }
});
