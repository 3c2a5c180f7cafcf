import { useDesk } from "../book/desk.js";
import { spelled } from "../book/names.js";
import { Icon, IconButton } from "../parts/icons.js";
import { html, useEffect } from "../vendor/htm-preact.js";
import { TABS, tabOf } from "./tabs.js";

/** @param {{tab: string, onTab: (name: string) => void}} props */
export function Header({ tab, onTab }) {
  const { book, data, state, forms } = useDesk();
  const title = spelled(data?.title).replaceAll("{hero}", data?.hero?.name ?? "") || book.name;
  useEffect(() => void Object.assign(document, { title: `${title} – mazebook studio` }), [title]);
  useEffect(() => {
    /** @param {KeyboardEvent} event */
    function undoOrRedo(event) {
      const key = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase();
      // A box that is no part of the book, such as the price, has the browser's own undo.
      const target = /** @type {Element} */ (event.target);
      const isElsewhere = target.matches("input:not([type=checkbox]), textarea") || document.querySelector("dialog");
      if ((key !== "z" && key !== "y") || (isElsewhere && !target.hasAttribute("data-in-book"))) return;
      event.preventDefault();
      book.step(key === "y" || event.shiftKey ? 1 : -1);
    }
    addEventListener("keydown", undoOrRedo);
    return () => removeEventListener("keydown", undoOrRedo);
  }, []);
  const faulty = state.problems.map(({ path }) => tabOf(path, forms, data));
  const isStuck = book.obstacle || book.silence;
  const saving =
    state.wiped || (book.unsaved.length && isStuck) ? "Not saved" : book.unsaved.length ? "Saving…" : "Saved";
  /** @param {string} name */
  const opening = (name) => ({ "aria-current": name === tab ? "page" : undefined, onClick: () => onTab(name) });
  return html`<header>
    <div class="row name">
      <a class="home" href="#" aria-label="All books" title="All books"><${Icon} name="back" /><img src="icon.svg" alt="" /></a>
      <div><h1 dir="auto">${title}</h1><small class=${saving === "Not saved" ? "unsaved" : ""}>${saving} · ${book.name}</small></div>
    </div>
    <nav aria-label="Settings">
      ${Object.keys(TABS)
        .filter((name) => name !== "finish")
        .map(
          (name) =>
            html`<button ...${opening(name)}>${TABS[name].title}${faulty.includes(name) && html`<span class="dot" aria-hidden="true" />`}</button>`,
        )}
    </nav>
    <div class="row end">
      <${IconButton} icon="undo" label="Undo" data-repeats disabled=${!book.canStep(-1)} onClick=${() => book.step(-1)} />
      <${IconButton} icon="redo" label="Redo" data-repeats disabled=${!book.canStep(1)} onClick=${() => book.step(1)} />
      <button class="primary" ...${opening("finish")}>
        Finish${state.warnings.length > 0 && html`<span class="count" title="Things to look at">${state.warnings.length}</span>`}
      </button>
    </div>
  </header>`;
}
