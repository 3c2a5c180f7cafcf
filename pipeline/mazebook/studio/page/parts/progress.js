import { html } from "../vendor/htm-preact.js";

/** @param {{report: Report, otherwise?: string}} props */
export function Progress({ report: { stage, done, steps }, otherwise }) {
  return html`<label class="progress">
    <span>${stage || otherwise}${steps > 1 ? `: ${done} of ${steps}` : "…"}</span>
    ${steps > 1 ? html`<progress key="known" max=${steps} value=${done} />` : html`<progress key="unknown" />`}
  </label>`;
}
