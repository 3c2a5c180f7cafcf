import { ask, ServerError } from "../server.js";
import { History } from "./history.js";
import { addressOf, routeOf } from "./names.js";
import { editsFor, isSame, isWithin, withEdit } from "./paths.js";

const BETWEEN_TRIES = 1000; // ms
const MOST_TRIES = 4;
const NUMBER = /^\d[\d.x]*$/; // This takes in sizes and ranges.

/**
 * One book as the server has it, and the edits that it has not saved yet. Those outlive the tab.
 * Edits are sent with the version that they were made on, and the server joins them with any changes from elsewhere.
 */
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
  /** What gave way to that edit, in words. */
  alsoChanged = "";
  history = new History();
  /** The unsaved edits were made on this, so it is what the forms show until they are saved. @type {Version | null} */
  #base = null;
  /** Redo brings these back. @type {{base: Version | null, edits: Edit[]} | null} */
  #discarded = null;
  #insists = false;
  #sending = 0; // how many edits are on their way
  #saving = Promise.resolve();
  #timer = 0;
  #folder;
  #tell;

  /** @param {string} name @param {string} folder @param {() => void} tell is called after every change */
  constructor(name, folder, tell) {
    this.name = name;
    this.#folder = folder;
    this.#tell = tell;
    [this.#base, this.unsaved] = JSON.parse(localStorage.getItem(this.storageKey("unsaved")) ?? "[null, []]");
  }

  get route() {
    return routeOf(this.name);
  }

  /** Null while the text cannot be parsed. @returns {Value} */
  get data() {
    return this.#shown?.data ? this.unsaved.reduce(withEdit, this.#shown.data) : null;
  }

  /** @returns {string} */
  get text() {
    return this.unsaved.findLast((edit) => edit.op === "text")?.value ?? this.#shown?.text ?? "";
  }

  get #shown() {
    return this.unsaved.length && this.#base?.text !== undefined ? this.#base : this.state;
  }

  /** @param {string} purpose */
  storageKey(purpose) {
    return `${purpose} ${this.#folder}/${this.name}`;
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
    this.#base = this.#shown && { text: this.#shown.text, data: this.#shown.data };
    for (const edit of edits) {
      const last = this.unsaved.length > this.#sending && this.unsaved.at(-1);
      if (last && supersedes(edit, last)) this.unsaved.pop();
      this.unsaved.push(edit);
    }
    if (this.obstacle?.status !== 409) this.obstacle = null;
    if (!edits[0]?.isFromHistory) this.#discarded = null;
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
  canStep(by) {
    if (this.unsaved.length) return by < 0;
    return this.history.canStep(by) || (by > 0 && Boolean(this.#discarded));
  }

  /** Undoes or redoes. Edits that cannot be saved are the first to be undone. @param {-1 | 1} by */
  async step(by) {
    await this.save();
    if (!this.canStep(by)) return;
    if (this.unsaved.length) return this.discard();
    this.upheavals++;
    if (this.history.canStep(by)) return this.edit([{ op: "text", value: this.history.step(by), isFromHistory: true }]);
    [this.#base, this.unsaved] = [this.#discarded?.base ?? null, this.#discarded?.edits ?? []];
    this.edit([]);
  }

  discard() {
    this.#discarded = { base: this.#base, edits: this.unsaved };
    [this.unsaved, this.obstacle] = [[], null];
    this.upheavals++;
    this.#changed();
  }

  /** Saves the waiting edits, even over a change from elsewhere. */
  insist() {
    this.#insists = this.obstacle?.status === 409;
    this.obstacle = null;
    this.save();
  }

  /** Saves all, and then asks for more. The news of it comes as all other news does. @param {string} method @param {string} route @param {object} [body] */
  async act(method, route, body) {
    await this.save();
    await ask(method, `${this.route}/${route}`, body);
  }

  async #listen() {
    try {
      const state = await ask("GET", `${this.route}?tick=${this.silence ? -1 : (this.state?.tick ?? -1)}`);
      await this.#saving; // or an edit would show twice: as saved, and as on its way
      const isBack = this.silence || !this.state;
      if (!isBack && state.tick <= (this.state?.tick ?? -1)) return;
      this.silence = null;
      if (state.revision !== this.state?.revision) {
        [this.lastEdit, this.alsoChanged] = [null, ""];
        this.upheavals++;
        this.history.record(state.text);
      }
      this.#take(state);
      this.#makeWay(state);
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
    if (!last || this.obstacle || !this.#shown) return;
    this.#sending = edits.length;
    try {
      const state = await ask("POST", `${this.route}/edits`, { base: this.#shown.text, edits, insists: this.#insists });
      this.unsaved.splice(0, edits.length);
      [this.#base, this.lastEdit, this.alsoChanged] = [state.own, last, last.makesWay?.said ?? state.alsoChanged];
      const isTyping = last.op === "text" || (last.op === "set" && last.is_typed);
      if (last.makesWay?.tries) this.history.amend(state.text);
      else if (!last.isFromHistory)
        this.history.record(state.text, isTyping ? `${last.op} ${last.path}` : "", NUMBER.test(last.value));
      this.#take(state);
    } catch (error) {
      if (!(error instanceof ServerError)) throw error;
      if (error.isLost) this.silence = error;
      else this.obstacle = error;
    }
    [this.#sending, this.#insists] = [0, false];
    this.#changed();
  }

  /**
   * Some clashes show only when the mazes are made, such as a size with no room for the task that was just chosen.
   * The other setting then gives way, as part of the same step.
   * @param {State} state
   */
  #makeWay(state) {
    const { chosen = null, tries = 0 } = this.lastEdit?.makesWay ?? {};
    if (!chosen || state.stage || this.unsaved.length || tries >= MOST_TRIES) return;
    const owner = chosen[0] === "batches" ? chosen.slice(0, 2) : ["batches"];
    const keeps = (/** @type {{loc: Path, value: Value}} */ { loc, value }) =>
      value !== true && loc.at(-1) !== chosen.at(-1);
    const fix = state.problems[0]?.fixes.find(({ changes }) =>
      changes.every((own) => isWithin(own.loc, owner) && keeps(own)),
    );
    if (!fix) return;
    const said = [this.alsoChanged, fix.label[0].toLowerCase() + fix.label.slice(1)].filter(Boolean).join(" and ");
    state.problems = [];
    this.edit(editsFor(fix).map((edit) => ({ ...edit, makesWay: { chosen, tries: tries + 1, said } })));
  }

  /** @param {State} state */
  #take(state) {
    const isBeingMended = state.stage === "planning" && this.lastEdit?.makesWay?.tries;
    this.state = isBeingMended ? { ...state, problems: [] } : state;
    if (state.name !== this.name) {
      const keys = ["unsaved", "run", "reader"].map((purpose) => [purpose, this.storageKey(purpose)]);
      this.name = state.name;
      for (const [purpose, old] of keys.filter(([, key]) => key in localStorage)) {
        localStorage.setItem(this.storageKey(purpose), localStorage[old]);
        localStorage.removeItem(old);
      }
      if (location.hash.includes("book=")) history.replaceState(history.state, "", addressOf(state.name));
    }
    this.#tell();
  }

  #changed() {
    const key = this.storageKey("unsaved");
    if (this.unsaved.length) localStorage.setItem(key, JSON.stringify([this.#base, this.unsaved]));
    else localStorage.removeItem(key);
    this.#tell();
  }
}

/** @param {Edit} edit @param {Edit} last */
function supersedes({ op, path = [] }, last) {
  const isOfOneKey = typeof path.at(-1) === "string" && isSame(path, last.path ?? []);
  return op === "text" ? last.op === "text" : isOfOneKey && [op, last.op].every((own) => /set|remove/.test(own));
}
