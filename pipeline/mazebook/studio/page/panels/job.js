import { useDesk } from "../book/desk.js";
import { fileName } from "../book/names.js";
import { Findings } from "../parts/findings.js";
import { Icon } from "../parts/icons.js";
import { Progress } from "../parts/progress.js";
import { download, withQuery } from "../server.js";
import { html } from "../vendor/htm-preact.js";

/**
 * A button that makes files, then its progress, and then what there is to say of them.
 * @param {{order: {kind: Job["kind"], format: string}, isMain?: boolean, isHeldUp?: boolean, children: unknown}} props
 */
export function Job({ order, isMain, isHeldUp, children }) {
  const { book, state, say } = useDesk();
  const job = state.job?.kind === order.kind && state.job.format === order.format ? state.job : null;
  const isReady = !isHeldUp && state.view && !state.problems.length && !book.obstacle && !state.job?.report;
  const act = () => book.act(job?.report ? "DELETE" : "POST", "job", order).catch((error) => say(error.message));
  return html`<button class="wide ${isMain && !job?.report ? "primary" : ""}" disabled=${!isReady && !job?.report} onClick=${act}>
      ${job?.report ? "Cancel" : children}
    </button>
    ${job?.report && html`<${Progress} report=${job.report} />`}
    <div class="outcome" aria-live="polite">
      ${
        job?.revision === state.revision &&
        html`<${Findings} problems=${job.problems} warnings=${job.warnings} />${job.notes.map((note) => html`<p class="lead">${note}</p>`)}`
      }
    </div>`;
}

/** @param {{files?: OutputFile[]}} props */
export function Downloads({ files = [] }) {
  const { book, state, say } = useDesk();
  const isBehind = state.view?.revision !== state.revision;
  /** @param {string} name */
  const get = (name) =>
    download(withQuery(`${book.route}/download`, { name }), fileName(name)).catch((error) => say(error.message));
  if (!files.length) return null;
  return html`<ul class="downloads">
    ${files.map(
      ({ label, name, isCurrent }) => html`<li key=${name}>
        <button onClick=${() => get(name)}>
          <${Icon} name="download" /><span><strong>${label}</strong><small>${fileName(name)}</small></span>
          ${isCurrent && !isBehind ? html`<em class="current">Current</em>` : html`<em class="stale" title="The book has changed since this file was made">Out of date</em>`}
        </button>
      </li>`,
    )}
  </ul>`;
}
