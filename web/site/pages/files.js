// Files on their way from the user, and to the user.

/** @import { GivenFile } from "./check-types.js" */

/** A browser needs a download's address only until the download has begun. */
const DOWNLOAD_MS = 60_000;

/**
 * Calls `take` whenever files are chosen with `input`, even the same ones again.
 * @param {HTMLInputElement} input
 * @param {(files: GivenFile[]) => void} take
 */
export function watchChoice(input, take) {
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    input.value = "";
    take(files.map((file) => ({ path: file.webkitRelativePath || file.name, file })));
  });
}

/**
 * The files in a drop or a paste, and those below any folder in it.
 * @param {DataTransfer} transfer
 * @returns {Promise<GivenFile[]>}
 */
export async function filesIn(transfer) {
  // The items are gone once the event is over, so all are taken before anything is awaited.
  const items = [...transfer.items].map((item) => ({
    entry: item.webkitGetAsEntry(),
    file: item.getAsFile(),
  }));
  /** @type {GivenFile[]} */
  const files = [];
  for (const { entry, file } of items) {
    if (entry?.isDirectory) {
      await addEntry(entry, entry.name, files);
    } else if (file) {
      files.push({ path: file.name, file });
    }
  }
  return files;
}

/**
 * @param {FileSystemEntry} entry
 * @param {string} path
 * @param {GivenFile[]} files
 */
async function addEntry(entry, path, files) {
  if (entry.isFile) {
    const fileEntry = /** @type {FileSystemFileEntry} */ (entry);
    /** @type {File} */
    const file = await new Promise((resolve, reject) => fileEntry.file(resolve, reject));
    files.push({ path, file });
    return;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  // A folder is listed a part at a time, and an empty part ends it.
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const part = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (part.length === 0) {
      return;
    }
    await Promise.all(part.map((child) => addEntry(child, `${path}/${child.name}`, files)));
  }
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  const link = document.createElement("a");
  // With a type of text, a browser would add .txt to a map's name.
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
}
