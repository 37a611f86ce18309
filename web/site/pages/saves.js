// The Saves page, which exports all of the saves as one file, and imports such a file.

/** @import { Host } from "../so_long.js" */
/** @import { GivenFile } from "./check-types.js" */
import { element } from "../elements.js";
import { checkLength } from "../so_long.js";
import { make } from "./cards.js";
import { watchChoice } from "./files.js";

const FILE_NAME = "so_long-saves.json";

const outcome = element("saves-outcome", HTMLElement);

/** @param {Host} host */
export function watchSaves(host) {
  element("saves-export", HTMLButtonElement).addEventListener("click", () => {
    outcome.replaceChildren();
    void report(async () => host.exportSaves(FILE_NAME));
  });
  watchChoice(element("saves-import", HTMLInputElement), (files) => void importSaves(host, files));
}

/**
 * @param {Host} host
 * @param {GivenFile[]} files
 */
export async function importSaves(host, files) {
  outcome.replaceChildren();
  for (const { path, file } of files) {
    await report(async () => {
      checkLength(file.size);
      return host.importSaves(path, new Uint8Array(await file.arrayBuffer()));
    });
  }
}

/**
 * Shows the lines that a job gives, or why it failed.
 * @param {() => Promise<string[]>} job
 */
async function report(job) {
  try {
    const [summary, ...notes] = await job();
    outcome.append(make("p", "summary", summary), ...notes.map((note) => make("p", "note", note)));
  } catch (error) {
    outcome.append(make("p", "refusal", error instanceof Error ? error.message : String(error)));
  }
}
