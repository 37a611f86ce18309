// Answers the game's questions, with a worker for each kind. A busy worker reads no messages and
// shares no memory, so the only way to stop its search is to end it.

/** @typedef {{ job: number, question: Uint8Array }} Asked */
/** @typedef {{ job: number, answer: Uint8Array }} Answered */

/** A search that is no longer wanted gets this long to end, which is cheaper than a new worker. */
const GRACE_MS = 100;

/** One worker, and the question that waits for it. */
class Lane {
  /** @type {Worker | undefined} */
  #worker;
  #isBusy = false;
  /** @type {Asked | undefined} */
  #next;
  /** @type {number | undefined} */
  #graceTimer;
  #solver;

  /** @param {Solver} solver */
  constructor(solver) {
    this.#solver = solver;
  }

  /**
   * Gives up on the present question, and goes on to this one, if any.
   * @param {Asked | undefined} asked
   */
  replace(asked) {
    this.#next = asked;
    if (this.#isBusy) {
      this.#graceTimer ??= setTimeout(() => this.#endWorker(), GRACE_MS);
    } else {
      this.#startNext();
    }
  }

  #startNext() {
    clearTimeout(this.#graceTimer);
    this.#graceTimer = undefined;
    this.#isBusy = this.#next !== undefined;
    if (this.#next) {
      this.#worker ??= this.#newWorker();
      this.#worker.postMessage({ ...this.#next, program: this.#solver.program });
      this.#next = undefined;
    }
  }

  #endWorker() {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#startNext();
  }

  #newWorker() {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.addEventListener("message", (/** @type {MessageEvent<Answered>} */ { data }) => {
      if (worker === this.#worker) {
        this.#startNext();
        this.#solver.onAnswer(data);
      }
    });
    worker.addEventListener("error", () => {
      if (worker === this.#worker) {
        this.#endWorker();
        this.#solver.onFailure();
      }
    });
    return worker;
  }
}

export class Solver {
  /** @type {Map<number, Lane>} */
  #lanes = new Map();

  /**
   * @param {WebAssembly.Module} program
   * @param {(answered: Answered) => void} onAnswer
   * @param {() => void} onFailure
   */
  constructor(program, onAnswer, onFailure) {
    this.program = program;
    this.onAnswer = onAnswer;
    this.onFailure = onFailure;
  }

  /**
   * @param {number} kind
   * @param {Asked} asked
   */
  ask(kind, asked) {
    const lane = this.#lanes.get(kind) ?? new Lane(this);
    this.#lanes.set(kind, lane);
    lane.replace(asked);
  }

  cancelAll() {
    for (const lane of this.#lanes.values()) {
      lane.replace(undefined);
    }
  }
}
