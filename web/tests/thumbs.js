// A player with a phone. Chromium takes these touches as it takes a real screen's.

/** @import { CDPSession } from "playwright-core" */
/** @import { Player } from "./player.js" */
/** @typedef {[number, number]} Place A place on the page, in CSS pixels. */

export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
};

const SWIPE_LENGTH = 40;
/** @type {Record<string, Place>} */
const WAYS = { U: [0, -1], D: [0, 1], L: [-1, 0], R: [1, 0] };
/** A step, a leap and the change of a screen are all over within this many frames. */
const SETTLING_FRAMES = 60;

export class Thumbs {
  /** @type {Map<number, Place>} */
  #down = new Map();

  /**
   * @param {Player} player
   * @param {CDPSession} session
   */
  constructor(player, session) {
    this.page = player.page;
    this.session = session;
  }

  /**
   * Takes over a player whose menu is up. From now on frames come only when they are asked for, as
   * a gesture depends on its timing.
   * @param {Player} player
   */
  static async of(player) {
    await player.awaitMenu();
    await player.page.evaluate(async () => {
      const nextFrame = requestAnimationFrame.bind(window);
      /** @type {FrameRequestCallback} */
      let runFrame = () => {};
      window.requestAnimationFrame = (callback) => ((runFrame = callback), 0);
      let now = await new Promise(nextFrame);
      addEventListener("frame", () => runFrame((now += 1000 / 60)));
    });
    const thumbs = new Thumbs(player, await player.page.context().newCDPSession(player.page));
    await thumbs.wait();
    return thumbs;
  }

  async wait(frames = SETTLING_FRAMES) {
    await this.page.evaluate((frames) => {
      for (let frame = 0; frame < frames; frame += 1) {
        dispatchEvent(new Event("frame"));
      }
    }, frames);
  }

  /**
   * Lets frames pass until the status bar counts this many moves, or a run's time is up.
   * @param {number} moves
   */
  async waitForMoves(moves) {
    await this.page.evaluate((moves) => {
      const status = document.querySelector("#status");
      const isThere = () => status?.textContent?.startsWith(`Moves ${moves},`);
      for (let frame = 0; frame < 300 && !isThere(); frame += 1) {
        dispatchEvent(new Event("frame"));
      }
    }, moves);
  }

  /**
   * Puts a finger down, or moves one that is down.
   * @param {Place} place
   */
  async put(place, finger = 0) {
    const type = this.#down.has(finger) ? "touchMove" : "touchStart";
    this.#down.set(finger, place);
    const touchPoints = [...this.#down].map(([id, [x, y]]) => ({ id, x, y }));
    await this.session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  async lift(finger = 0) {
    const [x, y] = this.#down.get(finger) ?? [0, 0];
    this.#down.delete(finger);
    const touchPoints = [{ id: finger, x, y }];
    await this.session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints });
  }

  /** @param {Place} place */
  async tap(place) {
    await this.put(place);
    await this.lift();
    await this.wait();
  }

  /**
   * Swipes up, down, left or right, and leaves the finger down.
   * @param {Place} from
   * @param {string} way
   */
  async slide([x, y], way, length = SWIPE_LENGTH) {
    const [across, down] = WAYS[way] ?? [0, 0];
    await this.put([x, y]);
    await this.put([x + across * length, y + down * length]);
  }

  /**
   * Swipes once for each of the letters U, D, L and R.
   * @param {Place} from
   * @param {string} ways
   */
  async swipe(from, ways, length = SWIPE_LENGTH) {
    for (const way of ways) {
      await this.slide(from, way, length);
      await this.lift();
      await this.wait();
    }
  }
}
