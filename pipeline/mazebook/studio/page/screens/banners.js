// What the user must know, whichever panel is open.
import { useDesk } from "../book/desk.js";
import { counted } from "../book/names.js";
import { useWhere } from "../parts/findings.js";
import { Icon, IconButton } from "../parts/icons.js";
import { Progress } from "../parts/progress.js";
import { html, useEffect, useRef } from "../vendor/htm-preact.js";

/** @typedef {{message: string, canUndo?: boolean}} Notice */

const NOTICE_STAYS = 12_000; // ms

/** @param {{heading: string, text: string, children?: unknown}} props */
const Banner = ({ heading, text, children }) =>
  html`<div class="banner error" role="alert"><${Icon} name="alert" /><p><strong>${heading}</strong> ${text}</p>${children}</div>`;

export function Banners() {
  const { book, state } = useDesk();
  const discard = html`<button onClick=${() => book.discard()}>Discard my change</button>`;
  if (book.silence) {
    const text = "Start it again with “mazebook studio”. What you type meanwhile is kept, and saved when it is back.";
    return html`<${Banner} heading="The studio has stopped." text=${text} />`;
  }
  if (book.obstacle?.status === 409) {
    const text = book.unsaved.some(({ op }) => op === "text")
      ? "Saving your text would replace that change."
      : "Your last change is not saved yet.";
    return html`<${Banner} heading="The file was changed elsewhere." text=${text}>
      <button onClick=${() => book.insist()}>Save my change</button>${discard}
    <//>`;
  }
  if (book.obstacle)
    return html`<${Banner} heading="Not saved." text=${book.obstacle.message}><button onClick=${() => book.insist()}>Try again</button>${discard}<//>`;
  return state.problems.length ? html`<${FirstProblem} problem=${state.problems[0]} />` : null;
}

/** @param {{problem: Problem}} props */
function FirstProblem({ problem }) {
  const { state, seek } = useDesk();
  const where = useWhere(problem) || (problem.line ? `Line ${problem.line}` : "Error");
  const more = state.problems.length > 1 ? ` (${counted(state.problems.length - 1, "more error")})` : "";
  const stale = state.view && state.view.revision !== state.revision ? " These are the last good pages." : "";
  return html`<${Banner} heading="${where}:" text=${problem.message + more + stale}>
    ${(problem.line || problem.path.length > 0) && html`<button onClick=${() => seek(problem)}>Show</button>`}
  <//>`;
}

/** Passing news, and the progress of long work. @param {{notice: Notice | null, setNotice: (notice: Notice | null) => void}} props */
export function Toast({ notice, setNotice }) {
  const { book, state } = useDesk();
  const known = useRef(/** @type {Set<string> | null} */ (null));
  const revision = useRef(state.revision);
  useEffect(() => {
    if (revision.current !== state.revision)
      setNotice(book.lastEdit ? null : { message: "The file was changed elsewhere. This is the new version." });
    revision.current = state.revision;
  }, [state.revision]);
  useEffect(() => {
    const [before, now] = [
      known.current,
      state.view && new Set(state.view.outline.mazes.map((maze) => maze.fingerprint)),
    ];
    known.current = now;
    if (!before || !now || book.lastEdit?.isFromHistory) return;
    const replaced = Math.min(before.size, now.size) - [...now].filter((maze) => before.has(maze)).length;
    const message = `${book.lastEdit ? "That change" : "A change made elsewhere"} replaced ${counted(replaced, "maze")}.`;
    if (replaced) setNotice({ message, canUndo: true });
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
