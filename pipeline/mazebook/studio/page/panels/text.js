import { useDesk } from "../book/desk.js";
import { useSteadyCaret } from "../parts/caret.js";
import { Findings } from "../parts/findings.js";
import { html, useEffect, useRef } from "../vendor/htm-preact.js";

const REST_BEFORE_SAVING = 400; // ms

export function TextPanel() {
  const { book, state, sought, seek } = useDesk();
  const area = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  useSteadyCaret(area, book.text);
  const lines = book.text.split("\n");
  const faulty = new Set(state.problems.map(({ line }) => line));
  useEffect(() => {
    if (!sought?.line) return;
    const start = lines.slice(0, sought.line - 1).reduce((sum, line) => sum + line.length + 1, 0);
    area.current?.focus({ preventScroll: true });
    area.current?.setSelectionRange(start, start + (lines[sought.line - 1]?.length ?? 0));
    area.current?.previousElementSibling?.children[sought.line - 1]?.scrollIntoView({ block: "center" });
    seek(null);
  }, [sought]);
  /** @param {Typing} event */
  const onInput = (event) => book.edit([{ op: "text", value: event.currentTarget.value }], REST_BEFORE_SAVING);
  // The list lies behind the text, wraps as it does, and so gives each line its number and its height.
  return html`<div class="source">
      <div>
        <ol aria-hidden="true">${lines.map((line, place) => html`<li class=${faulty.has(place + 1) ? "faulty" : ""}>${line || " "}</li>`)}</ol>
        <textarea ref=${area} data-in-book aria-label="The book's file, as text" spellcheck=${false} autocapitalize="off" value=${book.text} readonly=${book.unsaved.some(({ op }) => op !== "text")} onInput=${onInput} />
      </div>
    </div>
    <${Findings} problems=${state.problems} byLine />`;
}
