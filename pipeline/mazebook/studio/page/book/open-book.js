import { ask, ServerError } from "../server.js";
import { History } from "./history.js";
import { isSame, withEdit } from "./paths.js";

const BETWEEN_TRIES = 1000; // ms

/** One book as the server has it, and the edits that it has not saved yet. Those outlive the tab. */
export class OpenBook {
  /** @type {State | null} */
  state = null;
  /** @type {Edit[]} */
  unsaved = [];
  /** Why the unsaved edits wait. @type {ServerError | null} */
  obstacle = null;
  /** Why there is no news. @type {ServerError | null} */
  silence = null;
  /** Counts the changes that did not come from typing, after which fields show the file again. */
  upheavals = 0;
  /** The edit that last changed the file; null if it came from elsewhere. @type {Edit | null} */
  lastEdit = null;
  history = new History();
  #base = ""; // the revision that the unsaved edits were made on
  #sending = 0; // how many of them are on their way
  #saving = Promise.resolve();
  #timer = 0;
  #storageKey;
  #tell;

  /** @param {string} name @param {string} folder @param {() => void} tell is called after every change */
  constructor(name, folder, tell) {
    this.name = name;
    this.route = `books/${encodeURIComponent(name)}`;
    this.#storageKey = `unsaved ${folder}/${name}`;
    this.#tell = tell;
    [this.#base, this.unsaved] = JSON.parse(localStorage.getItem(this.#storageKey) ?? '["", []]');
  }

  /** Null while the text cannot be parsed. @returns {Value} */
  get data() {
    return this.state?.data ? this.unsaved.reduce(withEdit, this.state.data) : null;
  }

  /** @returns {string} */
  get text() {
    return this.unsaved.findLast((edit) => edit.op === "text")?.value ?? this.state?.text ?? "";
  }

  /** Follows the server until the returned function is called. */
  watch() {
    let isWatching = true;
    (async () => {
      while (isWatching) await this.#listen();
    })();
    return () => {
      isWatching = false;
      this.save();
    };
  }

  /** @param {Edit[]} edits @param {number} [wait] ms, for what is still being typed */
  edit(edits, wait = 0) {
    for (const edit of edits) {
      const last = this.unsaved.length > this.#sending && this.unsaved.at(-1);
      if (last && supersedes(edit, last)) this.unsaved.pop();
      this.unsaved.push(edit);
    }
    if (this.obstacle?.status !== 409) this.obstacle = null;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save(), wait);
    this.#changed();
  }

  /** Resolves when all is saved that can be. */
  save() {
    this.#saving = this.#saving.then(() => this.#send());
    return this.#saving;
  }

  /** @param {-1 | 1} by */
  async step(by) {
    await this.save();
    if (this.unsaved.length) return by < 0 && this.obstacle && this.discard();
    if (!this.history.canStep(by)) return;
    this.upheavals++;
    this.edit([{ op: "text", value: this.history.step(by), isFromHistory: true }]);
  }

  discard() {
    this.unsaved = [];
    this.obstacle = null;
    this.upheavals++;
    if (this.state) this.#take(this.state);
    this.#changed();
  }

  /** Makes the unsaved edits on the file as it is now. */
  insist() {
    this.#base = this.state?.revision ?? "";
    this.obstacle = null;
    this.save();
  }

  /** @param {"POST" | "DELETE"} method @param {object} [order] */
  async job(method, order) {
    await this.save();
    await ask(method, `${this.route}/job`, order);
  }

  async #listen() {
    try {
      const state = await ask("GET", `${this.route}?tick=${this.silence ? -1 : (this.state?.tick ?? -1)}`);
      await this.#saving; // or an edit would show twice: as saved, and as on its way
      const isBack = this.silence || !this.state;
      if (!isBack && state.tick <= (this.state?.tick ?? -1)) return;
      this.silence = null;
      if (state.revision !== this.state?.revision) {
        this.lastEdit = null;
        this.upheavals++;
        this.history.record(state.text);
      }
      this.#take(state);
      if (isBack) this.save();
    } catch (error) {
      if (!(error instanceof ServerError)) throw error;
      this.silence = error;
      this.#tell();
      await new Promise((resolve) => setTimeout(resolve, BETWEEN_TRIES));
    }
  }

  async #send() {
    const edits = [...this.unsaved];
    const last = edits.at(-1);
    if (!last || this.obstacle) return;
    this.#sending = edits.length;
    try {
      const state = await ask("POST", `${this.route}/edits`, { revision: this.#base, edits });
      this.unsaved.splice(0, edits.length);
      this.#base = state.revision;
      this.lastEdit = last;
      const isTyping = last.op === "text" || (last.op === "set" && last.isTyped);
      if (!last.isFromHistory) this.history.record(state.text, isTyping ? `${last.op} ${last.path}` : "");
      this.#take(state);
    } catch (error) {
      if (!(error instanceof ServerError)) throw error;
      if (error.isLost) this.silence = error;
      else this.obstacle = error;
    }
    this.#sending = 0;
    this.#changed();
  }

  /** @param {State} state */
  #take(state) {
    this.state = state;
    if (!this.unsaved.length) this.#base = state.revision;
    this.#tell();
  }

  #changed() {
    if (this.unsaved.length) localStorage.setItem(this.#storageKey, JSON.stringify([this.#base, this.unsaved]));
    else localStorage.removeItem(this.#storageKey);
    this.#tell();
  }
}

/** @param {Edit} edit @param {Edit} last */
function supersedes({ op, path = [] }, last) {
  const isOfOneKey = typeof path.at(-1) === "string" && isSame(path, last.path ?? []);
  return op === "text" ? last.op === "text" : isOfOneKey && [op, last.op].every((own) => /set|remove/.test(own));
}
