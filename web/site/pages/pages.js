// The pages of real text that stand in for the game: which one is shown, and where a drop goes.

/** @import { Host } from "../so_long.js" */
import { canvas, element } from "../elements.js";
import { setPageTitle } from "../words.js";
import { CheckPage, showUnreadable } from "./check.js";
import { filesIn } from "./files.js";
import { importSaves, watchSaves } from "./saves.js";

/** @typedef {keyof typeof PAGES} PageName */

const PAGES = {
  check: element("check-page", HTMLElement),
  saves: element("saves-page", HTMLElement),
  link: element("link-page", HTMLElement),
};
const holder = element("pages", HTMLElement);

/** @type {PageName | undefined} */
let shown;

/**
 * @param {WebAssembly.Module} program
 * @param {Host} host
 */
export function watchPages(program, host) {
  const check = new CheckPage(program, host);
  watchSaves(host);
  watchLinkForm();
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) {
      event.preventDefault();
    }
  });
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) {
      return;
    }
    event.preventDefault();
    const files = filesIn(event.dataTransfer);
    if (shown === "saves") {
      files.then((files) => importSaves(host, files), showUnreadable);
    } else {
      location.hash = "check";
      files.then((files) => check.takeFiles(files), showUnreadable);
    }
  });
}

function watchLinkForm() {
  element("link-form", HTMLFormElement).addEventListener("submit", (event) => {
    event.preventDefault();
    const link = element("link-text", HTMLTextAreaElement).value;
    location.hash = link.slice(link.indexOf("#") + 1);
  });
}

/**
 * Shows a page in the place of the game or, given none, the game.
 * @param {PageName | undefined} name
 */
export function showPage(name) {
  if (name === shown) {
    return;
  }
  shown = name;
  // The last page keeps its layout while the game is shown, and so its place in a long list.
  for (const [other, page] of name ? Object.entries(PAGES) : []) {
    page.hidden = other !== name;
  }
  for (const link of holder.querySelectorAll("nav a")) {
    link.ariaCurrent = link.getAttribute("href") === `#${name}` ? "page" : null;
  }
  holder.classList.toggle("away", !name);
  canvas.classList.toggle("away", Boolean(name));
  const heading = name && PAGES[name].querySelector("h1");
  setPageTitle(heading?.textContent ?? "");
  (heading ?? canvas).focus({ preventScroll: true });
}

export function isPageShown() {
  return shown !== undefined;
}
