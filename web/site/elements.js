// The elements of index.html that the scripts use.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) {
    throw new Error(`the page has no #${id}`);
  }
  return found;
}

export const canvas = element("screen", HTMLCanvasElement);
export const cover = element("cover", HTMLElement);
export const coverText = element("cover-text", HTMLElement);
export const notice = element("notice", HTMLElement);
export const noticeText = element("notice-text", HTMLElement);
export const noticeClose = element("notice-close", HTMLButtonElement);
export const statusLine = element("status", HTMLElement);
export const messageLine = element("message", HTMLElement);
export const copyDialog = element("copy", HTMLDialogElement);
export const copyText = element("copy-text", HTMLTextAreaElement);
