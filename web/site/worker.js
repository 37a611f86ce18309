// Answers questions for solver.js, with its own instance of the page's program.

import { answer, initSync } from "./so_long.js";

/** @typedef {import("./solver.js").Asked & { program: WebAssembly.Module }} Message */

addEventListener("message", (/** @type {MessageEvent<Message>} */ { data }) => {
  // This does nothing after the first time.
  initSync({ module: data.program });
  postMessage({ job: data.job, answer: answer(data.question) });
});
