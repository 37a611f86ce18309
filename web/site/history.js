// Keeps the game, the address and the browser's history in step.
//
// There is an entry for each screen above the menu, so that Back leaves one screen at a time, and
// then the site. The part of the address after its # names a page, or holds a level. A page lies at
// the menu's depth, and a level from a link one step above it.

/** @import { Host } from "./so_long.js" */
/** @import { PageName } from "./pages/pages.js" */
import { element } from "./elements.js";
import { showPage } from "./pages/pages.js";
import { sentenceOf } from "./words.js";

/** Whether the history is on its way to where the game is. */
let isCatchingUp = false;
/** The link whose level is open, if one is. */
let openLink = "";

/** @returns {number} */
function depthOfEntry() {
  return history.state?.depth ?? 0;
}

/** The address without its #. */
function siteAddress() {
  return location.pathname + location.search;
}

/** @returns {PageName | undefined} */
function pageOfEntry() {
  const name = location.hash.slice(1);
  if (name === "check" || name === "saves") {
    return name;
  }
  // A link whose level could be opened would lie deeper.
  return name && depthOfEntry() === 0 ? "link" : undefined;
}

/** @param {Host} host */
export function watchHistory(host) {
  addEventListener("popstate", () => {
    // An entry without a state is new: the user has followed a link, or changed the address.
    const isNew = history.state === null;
    if (isNew) {
      host.openMenu();
    }
    if (isNew || !isCatchingUp) {
      arrive(host);
    }
    isCatchingUp = false;
  });
  arrive(host);
}

/**
 * Brings the game to the entry that the history is at.
 * @param {Host} host
 */
function arrive(host) {
  history.replaceState({ depth: depthOfEntry() }, "");
  const page = pageOfEntry();
  const link = page === "check" || page === "saves" ? "" : location.hash;
  if (!link || (link === openLink && !page)) {
    host.goBackTo(depthOfEntry());
  } else {
    followLink(host, link);
  }
  followDepth(host.depth());
}

/**
 * @param {Host} host
 * @param {string} link
 */
function followLink(host, link) {
  if (host.depth() > 0) {
    host.openMenu();
  }
  try {
    host.openLink(link);
  } catch (error) {
    element("link-fault", HTMLElement).textContent = sentenceOf(error);
    history.replaceState({ depth: 0 }, "");
    return;
  }
  openLink = link;
  if (depthOfEntry() === 0) {
    history.replaceState({ depth: 0 }, "", siteAddress());
    history.pushState({ depth: 1 }, "", link);
  }
}

/**
 * Brings the history to the game's depth, and shows the entry's page if it has one. Entries are
 * added as the user goes deeper, and not one after each Back, because browsers skip those that no
 * key or click led to.
 * @param {number} depth
 */
export function followDepth(depth) {
  if (depth === 0) {
    openLink = "";
  }
  if (isCatchingUp) {
    return;
  }
  const entry = depthOfEntry();
  if (depth > entry) {
    history.pushState({ depth: entry + 1 }, "", siteAddress() + openLink);
  } else if (depth < entry) {
    isCatchingUp = true;
    history.go(depth - entry);
  }
  showPage(pageOfEntry());
}
