// The card for each checked map: its findings as text, its picture and its buttons.

/** @import { Finding, Report } from "./check-types.js" */
/** @import { Checker } from "./checker.js" */
/** @typedef {(report: Report, job: "play" | "edit") => void} Open */

/** A list shows this many more cards at a time, so that any number of maps is quick. */
const CARDS_AT_A_TIME = 100;
/** A picture is at most this high, and its art's pixel at most this wide, in CSS pixels. */
const PICTURE_HEIGHT = 320;
const LARGEST_PIXEL = 3;

export class CardList {
  /** @type {Report[]} */
  #unshown = [];
  #room = CARDS_AT_A_TIME;
  #list = make("div", "cards");
  #more = makeButton("", () => this.#showMore());
  /** @type {Map<Element, Report>} */
  #undrawn = new Map();
  #observer = new IntersectionObserver((entries) => this.#drawThoseInSight(entries));
  #checker;
  #open;

  /**
   * Takes the place of whatever `holder` shows.
   * @param {HTMLElement} holder
   * @param {Checker} checker
   * @param {Open} open
   */
  constructor(holder, checker, open) {
    this.#checker = checker;
    this.#open = open;
    this.#more.hidden = true;
    holder.replaceChildren(this.#list, this.#more);
  }

  /** @param {Report[]} reports */
  add(reports) {
    this.#unshown = this.#unshown.concat(reports);
    for (const report of this.#unshown.splice(0, this.#room)) {
      this.#list.append(this.#card(report));
      this.#room -= 1;
    }
    this.#more.hidden = this.#unshown.length === 0;
    this.#more.textContent = `Show more (${this.#unshown.length} left)`;
  }

  #showMore() {
    this.#room = CARDS_AT_A_TIME;
    this.add([]);
  }

  /** @param {Report} report */
  #card(report) {
    const card = make("article", report.isValid ? "card valid" : "card invalid");
    const verdict = report.isValid ? `Valid: ${report.figures}` : "Not valid";
    const words = make("div", "words");
    const findings = make("ul", "findings");
    findings.append(...findingsOf(report.findings));
    words.append(findings);
    card.append(make("h2", "", report.path), make("p", "verdict", verdict), words);
    if (report.wasRead) {
      const figure = make("figure", "");
      words.before(figure);
      words.append(this.#buttons(report));
      this.#undrawn.set(figure, report);
      this.#observer.observe(figure);
    }
    return card;
  }

  /** @param {Report} report */
  #buttons(report) {
    const row = make("p", "buttons");
    if (report.isValid) {
      row.append(makeButton("Play", () => this.#open(report, "play")));
    }
    const label = report.isValid ? "Edit" : "Mend in the editor";
    row.append(makeButton(label, () => this.#open(report, "edit")));
    return row;
  }

  /** @param {IntersectionObserverEntry[]} entries */
  #drawThoseInSight(entries) {
    for (const { target, isIntersecting } of entries) {
      const report = this.#undrawn.get(target);
      if (isIntersecting && report) {
        this.#undrawn.delete(target);
        this.#observer.unobserve(target);
        void this.#draw(target, report);
      }
    }
  }

  /**
   * Draws the picture, and enlarges it to a whole number of the display's pixels.
   * @param {Element} figure
   * @param {Report} report
   */
  async #draw(figure, report) {
    const width = figure.clientWidth * devicePixelRatio;
    const height = PICTURE_HEIGHT * devicePixelRatio;
    // The words stand by themselves if the picture fails.
    const image = await this.#checker.ask("picture", report.index, width, height).catch(() => {});
    if (!image) {
      figure.remove();
      return;
    }
    const canvas = document.createElement("canvas");
    canvas.width = image.width;
    canvas.height = image.height;
    canvas.getContext("2d")?.putImageData(image, 0, 0);
    const most = Math.min(width / image.width, height / image.height);
    const scale = Math.max(1, Math.floor(Math.min(most, LARGEST_PIXEL * devicePixelRatio)));
    canvas.style.width = `${(image.width * scale) / devicePixelRatio}px`;
    canvas.role = "img";
    canvas.ariaLabel = report.isValid ? "The map" : "The map, with its faults marked";
    figure.append(canvas);
  }
}

/**
 * An item for each finding. A hint that the next finding repeats is given only once.
 * @param {Finding[]} findings
 */
function findingsOf(findings) {
  return findings.map(({ severity, code, place, message, hint }, index) => {
    const item = make("li", severity);
    if (place) {
      item.append(make("span", "place", place), " ");
    }
    item.append(make("span", "code", code), " ", make("span", "message", message));
    if (hint && hint !== findings[index + 1]?.hint) {
      item.append(make("span", "hint", `hint: ${hint}`));
    }
    return item;
  });
}

/**
 * An element with this text, which is never read as markup.
 * @param {string} tag
 * @param {string} className
 */
export function make(tag, className, text = "") {
  const made = document.createElement(tag);
  made.className = className;
  made.textContent = text;
  return made;
}

/**
 * @param {string} label
 * @param {() => void} onClick
 */
function makeButton(label, onClick) {
  const button = make("button", "button", label);
  button.addEventListener("click", onClick);
  return button;
}
