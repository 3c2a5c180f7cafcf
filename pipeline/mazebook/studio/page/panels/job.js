import { useDesk } from "../book/desk.js";
import { fileName } from "../book/names.js";
import { Findings } from "../parts/findings.js";
import { Icon } from "../parts/icons.js";
import { Progress } from "../parts/progress.js";
import { download } from "../server.js";
import { html, useEffect, useRef } from "../vendor/htm-preact.js";

/**
 * A button that makes files; then its progress; then the files.
 * @param {{order: {kind: Job["kind"]}, isMain?: boolean, isHeldUp?: boolean, children: unknown}} props
 */
export function Job({ order, isMain, isHeldUp, children }) {
  const { book, state, folder, say } = useDesk();
  const job = state.job?.kind === order.kind ? state.job : null;
  const complain = (/** @type {Error} */ error) => say(error.message);
  const isReady = !isHeldUp && state.view && !state.problems.length && !book.obstacle && !state.job?.report;
  const isStale = job && job.revision !== state.revision;
  const act = () => (job?.report ? book.job("DELETE") : book.job("POST", order)).catch(complain);
  const outcome = useRef(/** @type {Element | null} */ (null));
  const isRunning = Boolean(job?.report);
  useEffect(() => (isRunning ? () => outcome.current?.scrollIntoView({ block: "nearest" }) : undefined), [isRunning]);
  /** @param {Job["files"][0]} file @param {number} place */
  const line = ({ label, name }, place) => html`<li>
    <button onClick=${() => download(`${book.route}/job/${place}`, fileName(name)).catch(complain)}>
      <${Icon} name="download" /><span><strong>${label}</strong><small>${fileName(name)}</small></span>
    </button>
  </li>`;
  return html`<button class="wide ${isMain && !job?.report ? "primary" : ""}" disabled=${!isReady && !job?.report} onClick=${act}>
      ${job?.report ? "Cancel" : children}
    </button>
    ${job?.report && html`<${Progress} report=${job.report} />`}
    <div class="outcome" ref=${outcome} aria-live="polite">
      ${job && html`<${Findings} problems=${job.problems} warnings=${job.warnings} />`}
      ${
        !!job?.files.length &&
        html`${isStale && html`<div class="notes"><p class="warning">The book has changed since these files were made.</p></div>`}
          <ul class="downloads">${job.files.map(line)}</ul>
          ${job.notes.map((note) => html`<p class="lead">${note}</p>`)}
          <p class="lead">They are also in <span class="path">${folder.path}/${job.files[0].name.replace(/\/[^/]*$/, "")}</span>.</p>`
      }
    </div>`;
}
