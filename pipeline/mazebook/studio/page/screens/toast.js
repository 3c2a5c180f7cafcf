// Passing news, and the progress of long work.
import { useDesk } from "../book/desk.js";
import { counted } from "../book/names.js";
import { firstDifference } from "../book/paths.js";
import { whereIs } from "../parts/findings.js";
import { IconButton } from "../parts/icons.js";
import { Progress } from "../parts/progress.js";
import { html, useEffect, useRef } from "../vendor/htm-preact.js";

/** @typedef {{message: string, canUndo?: boolean}} Notice */

const NOTICE_STAYS = 12_000; // ms

/** @param {{notice: Notice | null, setNotice: (notice: Notice | null) => void}} props */
export function Toast({ notice, setNotice }) {
  const desk = useDesk();
  const { book, state } = desk;
  /** The mazes as they are, and as they were before the last step. @type {{current: {step: number, before?: Set<string> | null, now?: Set<string> | null}}} */
  const known = useRef({ step: -1 });
  const last = useRef(state);
  const gaveWay = book.alsoChanged && `To suit that, the studio had to ${book.alsoChanged}.`;
  useEffect(() => {
    const before = last.current;
    last.current = state;
    if (before.revision === state.revision) return;
    const where = whereIs(firstDifference(before.data, state.data) ?? [], desk);
    if (!book.lastEdit)
      setNotice(
        state.wiped || before.wiped ? null : { message: "The file was changed elsewhere. This is the new version." },
      );
    else if (book.lastEdit.isFromHistory) setNotice(where ? { message: `${where} was changed back.` } : null);
    else
      setNotice(
        gaveWay || book.lastEdit.notice ? { message: gaveWay || book.lastEdit.notice || "", canUndo: true } : null,
      );
  }, [state]);
  useEffect(() => {
    const step = book.history.steps;
    const before = known.current[step === known.current.step && book.lastEdit ? "before" : "now"];
    const now = state.view && new Set(state.view.outline.mazes.map((maze) => maze.fingerprint));
    known.current = { step, before, now };
    if (!before || !now || book.lastEdit?.isFromHistory) return;
    const replaced = Math.min(before.size, now.size) - [...now].filter((maze) => before.has(maze)).length;
    const message = `${book.lastEdit ? "That change" : "A change made elsewhere"} replaced ${counted(replaced, "maze")}.`;
    if (replaced) setNotice({ message: `${message} ${gaveWay}`, canUndo: true });
  }, [state.view?.id]);
  useEffect(() => {
    const timer = setTimeout(() => setNotice(null), NOTICE_STAYS);
    return () => clearTimeout(timer);
  }, [notice]);
  return html`<div class="toasts" role="status">
    ${state.view && state.stage === "planning" && html`<div class="toast slow"><${Progress} report=${state.report} otherwise="Making the pages" /></div>`}
    ${
      notice &&
      html`<div class="toast">
        ${notice.message}${notice.canUndo && html`<button onClick=${() => book.step(-1)}>Undo</button>`}
        <${IconButton} icon="close" label="Dismiss" onClick=${() => setNotice(null)} />
      </div>`
    }
  </div>`;
}
