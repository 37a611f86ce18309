// Keeps an entry in the browser's history for each screen above the menu, so that Back leaves one
// screen at a time, and then the site.

/** @import { Host } from "./so_long.js" */

/** Whether the history is on its way to where the game is. */
let isCatchingUp = false;

/** @returns {number} */
function depthOfEntry() {
  return history.state?.depth ?? 0;
}

/** @param {Host} host */
export function watchHistory(host) {
  addEventListener("popstate", () => {
    if (!isCatchingUp) {
      host.goBackTo(depthOfEntry());
    }
    isCatchingUp = false;
  });
}

/**
 * Brings the history to the game's depth. Entries are added as the user goes deeper, and not one
 * after each Back, because browsers skip those that no key or click led to.
 * @param {number} depth
 */
export function followDepth(depth) {
  if (isCatchingUp) {
    return;
  }
  const entry = depthOfEntry();
  if (depth > entry) {
    history.pushState({ depth: entry + 1 }, "");
  } else if (depth < entry) {
    isCatchingUp = true;
    history.go(depth - entry);
  }
}
