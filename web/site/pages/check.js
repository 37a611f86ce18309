// The Check page. It takes maps in any way that they come, and lists what the worker says of them.

/** @import { Host } from "../so_long.js" */
/** @import { GivenFile, Report } from "./check-types.js" */
import { element } from "../elements.js";
import { sentenceOf, showNotice } from "../words.js";
import { CardList } from "./cards.js";
import { Checker } from "./checker.js";
import { filesIn, watchChoice } from "./files.js";

const PASTED_NAME = "pasted.ber";
/** Handing a file to the worker holds up the page a little, so they go a few at a time. */
const FILES_AT_A_TIME = 20;
/** Typing is checked after a pause of this long. */
const PAUSE_MS = 250;
/** A text field is slow with more characters than this, so a longer paste is checked unseen. */
const LONGEST_SHOWN = 100_000;

const page = element("check-page", HTMLElement);
const text = element("check-text", HTMLTextAreaElement);
const bonus = element("check-bonus", HTMLSelectElement);
const exit = element("check-exit", HTMLSelectElement);
const enemyLetters = element("check-enemies", HTMLInputElement);
const summary = element("check-summary", HTMLElement);
const progress = element("check-progress", HTMLProgressElement);
const faulty = element("check-faulty", HTMLElement);
const valid = element("check-valid", HTMLElement);

export class CheckPage {
  /** @type {GivenFile[]} */
  #files = [];
  /** @type {Checker | undefined} */
  #checker;
  #typingTimer = 0;
  #program;
  #host;

  /**
   * @param {WebAssembly.Module} program
   * @param {Host} host
   */
  constructor(program, host) {
    this.#program = program;
    this.#host = host;
    for (const id of ["check-files", "check-folder"]) {
      watchChoice(element(id, HTMLInputElement), (files) => this.takeFiles(files));
    }
    text.addEventListener("input", () => this.#afterPause(() => this.#takeText(text.value)));
    enemyLetters.addEventListener("input", () => this.#afterPause(() => this.#check()));
    bonus.addEventListener("change", () => this.#check());
    exit.addEventListener("change", () => this.#check());
    document.addEventListener("paste", (event) => this.#takePaste(event));
  }

  /** @param {GivenFile[]} files */
  takeFiles(files) {
    clearTimeout(this.#typingTimer);
    text.value = "";
    this.#files = files;
    this.#check(true);
    if (files.length === 0) {
      summary.textContent = "There is no file in that.";
    }
  }

  /** @param {string} map */
  #takeText(map) {
    this.#files = map ? [{ path: PASTED_NAME, file: new Blob([map]) }] : [];
    this.#check();
  }

  /**
   * Takes a paste anywhere on the page, and leaves only a short text to the field that it is for.
   * @param {ClipboardEvent} event
   */
  #takePaste(event) {
    const { clipboardData, target } = event;
    if (!isShown() || !clipboardData || target === enemyLetters) {
      return;
    }
    const pasted = clipboardData.getData("text/plain");
    const isShort = pasted.length <= LONGEST_SHOWN;
    if (clipboardData.files.length > 0) {
      event.preventDefault();
      filesIn(clipboardData).then((files) => this.takeFiles(files), showUnreadable);
    } else if (pasted && (target !== text || !isShort)) {
      event.preventDefault();
      text.value = isShort ? pasted : "";
      this.#takeText(pasted);
    }
  }

  /** @param {() => void} job */
  #afterPause(job) {
    clearTimeout(this.#typingTimer);
    this.#typingTimer = setTimeout(job, PAUSE_MS);
  }

  /** Gives up on any check that is under way, and starts afresh. */
  #check(scrollsToResults = false) {
    this.#checker?.stop();
    faulty.replaceChildren();
    valid.replaceChildren();
    progress.removeAttribute("value");
    progress.hidden = this.#files.length === 0;
    summary.textContent = progress.hidden ? "" : "Checking…";
    if (progress.hidden) {
      return;
    }
    this.#checker = new Checker();
    this.#run(this.#checker, scrollsToResults)
      .catch((error) => (summary.textContent = sentenceOf(error)))
      .finally(() => (progress.hidden = true));
  }

  /**
   * @param {Checker} checker
   * @param {boolean} scrollsToResults
   */
  async #run(checker, scrollsToResults) {
    const options = { bonus: bonus.value, exit: exit.value, enemyLetters: enemyLetters.value };
    const files = this.#files;
    for (let first = 0; first < files.length; first += FILES_AT_A_TIME) {
      await checker.ask("add", files.slice(first, first + FILES_AT_A_TIME));
    }
    const count = await checker.ask("begin", this.#program, options);
    /** @type {import("./cards.js").Open} */
    const open = (report, job) => void this.#open(checker, report, job);
    const faultyCards = new CardList(faulty, checker, open);
    const validCards = new CardList(valid, checker, open);
    let checked = 0;
    do {
      const { reports, totals } = await checker.ask("nextBatch");
      faultyCards.add(reports.filter((report) => !report.isValid));
      validCards.add(reports.filter((report) => report.isValid));
      if (checked === 0 && scrollsToResults) {
        summary.scrollIntoView();
      }
      checked += reports.length;
      progress.value = checked / Math.max(count, 1);
      // A screen reader would say every figure on the way.
      if (checked === count) {
        summary.textContent = totals;
      }
    } while (checked < count);
  }

  /**
   * @param {Checker} checker
   * @param {Report} report
   * @param {"play" | "edit"} job
   */
  async #open(checker, report, job) {
    try {
      const level = await checker.ask("level", report.index);
      // A second click, or a change of page, may have come meanwhile.
      if (!isShown() || this.#host.depth() > 0) {
        return;
      }
      if (job === "play") {
        this.#host.playChecked(level);
      } else {
        this.#host.editChecked(level);
      }
    } catch (error) {
      showNotice(sentenceOf(error));
    }
  }
}

function isShown() {
  return !page.closest("[hidden], .away");
}

export function showUnreadable() {
  showNotice("The browser cannot read all of that. Try the buttons that choose files instead.");
}
