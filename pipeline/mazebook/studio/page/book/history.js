const MOST_STEPS = 300;
const ONE_STEP_WITHIN = 1500; // ms

/** The file's texts, for undo and redo. */
export class History {
  /** @type {string[]} */
  #texts = [];
  #at = -1;
  #last = { typedIn: "", time: 0 };
  /** Rises with each new step. */
  steps = 0;

  /** Typing in one place, with no pause, is one step. So is a number, however slowly it is typed. @param {string} text */
  record(text, typedIn = "", isANumber = false) {
    if (text === this.#texts[this.#at]) return;
    const isSoon = isANumber || Date.now() - this.#last.time < ONE_STEP_WITHIN;
    const goesOn = typedIn && typedIn === this.#last.typedIn && isSoon;
    if (!goesOn) this.steps++;
    this.#texts = [...this.#texts.slice(0, goesOn ? this.#at : this.#at + 1), text].slice(-MOST_STEPS);
    this.#at = this.#texts.length - 1;
    this.#last = { typedIn, time: Date.now() };
  }

  /** Makes this the outcome of the last step. @param {string} text */
  amend(text) {
    this.#texts[this.#at] = text;
  }

  /** @param {number} by */
  canStep(by) {
    return this.#texts[this.#at + by] !== undefined;
  }

  /** @param {number} by */
  step(by) {
    this.#last.typedIn = "";
    this.steps++;
    this.#at += by;
    return this.#texts[this.#at];
  }
}
