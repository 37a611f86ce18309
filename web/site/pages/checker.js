// One check's worker, whose jobs are called as functions that return promises.

/** @import { Jobs } from "./check-types.js" */

export class Checker {
  #worker = new Worker(new URL("check-worker.js", import.meta.url), { type: "module" });
  /**
   * The worker answers in the order in which it was asked.
   * @type {{ resolve: (result: never) => void, reject: (error: Error) => void }[]}
   */
  #waiting = [];

  constructor() {
    this.#worker.addEventListener("message", ({ data }) => {
      const asker = this.#waiting.shift();
      if ("failure" in data) {
        asker?.reject(new Error(data.failure));
      } else {
        asker?.resolve(/** @type {never} */ (data.result));
      }
    });
    this.#worker.addEventListener("error", () => {
      this.#waiting.shift()?.reject(new Error("the checker has stopped: reload the page"));
    });
  }

  /**
   * @template {keyof Jobs} Job
   * @param {Job} job
   * @param {Parameters<Jobs[Job]>} args
   * @returns {Promise<ReturnType<Jobs[Job]>>}
   */
  ask(job, ...args) {
    this.#worker.postMessage([job, args]);
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  /** Ends the worker. What has been asked is never answered. */
  stop() {
    this.#worker.terminate();
    this.#waiting = [];
  }
}
