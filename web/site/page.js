// Carries out what the game asks of the page. web/src/page.rs describes each request. The game is
// running during these calls, so none of them may call it before it has returned.

/** @import { Host, Page } from "./so_long.js" */
import { download } from "./pages/files.js";
import { putPatch, setFullScreen, setVeil } from "./screen.js";
import { Solver } from "./solver.js";
import { play } from "./sound.js";
import { narrate, showNotice, showToCopy } from "./words.js";

/**
 * @param {WebAssembly.Module} program
 * @param {() => Host} host
 * @returns {Page}
 */
export function makePage(program, host) {
  const solver = new Solver(
    program,
    ({ job, answer }) => host().solved(job, answer),
    () => showNotice("The solver has stopped. Reload the page to start it again."),
  );
  return {
    putPatch,
    setVeil,
    play,
    narrate,
    warn: showNotice,
    solve: (kind, job, question) => solver.ask(kind, { job, question: question.slice() }),
    stopSolving: () => solver.cancelAll(),
    copy: (text) => void copy(text, host()),
    copyLink: (code) => void copy(`${location.origin}${location.pathname}#${code}`, host()),
    // A page without HTTPS has no clipboard, and a user may refuse leave to use it.
    copyQuietly: (text) => void navigator.clipboard?.writeText(text).catch(() => {}),
    paste: () => void paste(host()),
    download,
    visit: (name) => queueMicrotask(() => (location.hash = name)),
    setFullScreen: (isOn) => void setFullScreen(host(), isOn),
  };
}

/**
 * @param {string} text
 * @param {Host} host
 */
async function copy(text, host) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // Without HTTPS this fails at once, and the game must not lose the focus while it is running.
    queueMicrotask(() => showToCopy(text));
    return;
  }
  host.copied();
}

/** @param {Host} host */
async function paste(host) {
  const text = await navigator.clipboard?.readText().catch(() => "");
  host.pasted(text ?? "");
}
