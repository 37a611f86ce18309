// The page's real text. All of it is set as text, so a title or a file's name is never markup.

import * as elements from "./elements.js";

/** A notice goes by itself after this long, as a gamepad cannot close it. */
const NOTICE_MS = 15_000;

let noticeTimer = 0;
/** The tab is named for the page if one is shown, and otherwise for what is in the game. */
let pageTitle = "";
let gameTitle = "";

/**
 * Shows a line over the game.
 * @param {string} text
 */
export function showNotice(text) {
  const sentence = text.replace(/^cannot /, "Cannot ");
  elements.notice.hidden = false;
  elements.noticeText.textContent = sentence;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(hideNotice, NOTICE_MS);
}

function hideNotice() {
  if (elements.notice.contains(document.activeElement)) {
    elements.canvas.focus();
  }
  elements.notice.hidden = true;
}

elements.noticeClose.addEventListener("click", hideNotice);

/**
 * Shows a text that the browser would not let the game copy, for the user to copy.
 * @param {string} text
 */
export function showToCopy(text) {
  elements.copyText.value = text;
  elements.copyDialog.showModal();
  elements.copyText.select();
}

/**
 * An error's message, which is worded for a terminal, as a sentence.
 * @param {unknown} error
 */
export function sentenceOf(error) {
  const message = error instanceof Error ? error.message : String(error);
  return `${message.charAt(0).toUpperCase()}${message.slice(1).replace(/\.$/, "")}.`;
}

/**
 * Covers the game with the reason why it cannot go on.
 * @param {string} text
 */
export function showFailure(text) {
  elements.cover.hidden = false;
  elements.cover.classList.add("stopped");
  elements.coverText.role = "alert";
  elements.coverText.textContent = text;
}

/**
 * Says what is on the canvas, for screen readers and in the tab's title.
 * @param {string} title
 * @param {string} status
 * @param {string} message
 */
export function narrate(title, status, message) {
  gameTitle = title;
  nameTab();
  setIfChanged(elements.statusLine, status);
  setIfChanged(elements.messageLine, message);
}

/** @param {string} title */
export function setPageTitle(title) {
  pageTitle = title;
  nameTab();
}

function nameTab() {
  const title = pageTitle || gameTitle;
  document.title = title ? `${title} – so_long` : "so_long";
}

/**
 * A screen reader repeats a line whenever it is set, even to the same words.
 * @param {HTMLElement} line
 * @param {string} text
 */
function setIfChanged(line, text) {
  if (line.textContent !== text) {
    line.textContent = text;
  }
}
