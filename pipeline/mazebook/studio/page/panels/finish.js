import { useDesk } from "../book/desk.js";
import { counted, spoken } from "../book/names.js";
import { Findings } from "../parts/findings.js";
import { Icon } from "../parts/icons.js";
import { Progress } from "../parts/progress.js";
import { html } from "../vendor/htm-preact.js";
import { ClassRun } from "./class-run.js";
import { Cost } from "./cost.js";
import { Job } from "./job.js";

/** @param {{outline?: Outline, format: string, list: string}} props */
export function FinishPanel({ outline, format, list }) {
  const { state } = useDesk();
  const { problems, warnings, stage, view } = state;
  const files = ["interior", view?.outline.cover && "cover", view?.outline.booklet.length && "answers"].filter(Boolean);
  const formats = view?.formats.length ? `, and ${counted(view.formats.length, "other format")}` : "";
  return html`<section class="group">
      <h3>Before you print</h3>
      ${stage && html`<${Progress} report=${{ ...state.report, stage: "Checking every page" }} />`}
      <${Findings} problems=${problems} warnings=${warnings} />
      ${!stage && !problems.length && !warnings.length && html`<p class="fine"><${Icon} name="tick" />Nothing to mend.</p>`}
    </section>
    ${outline && html`<section class="group"><h3>${format ? `Format “${format}”` : "Your book"}</h3><${Facts} outline=${outline} /><${Cost} format=${format} /></section>`}
    ${outline && html`<${ModelMade} parts=${outline.modelMade} />`}
    <section class="group">
      <h3>Files to print</h3>
      <p class="lead">The ${new Intl.ListFormat("en-GB").format(files.map(String))} as PDF${formats}.</p>
      <${Job} order=${{ kind: "build" }} isMain>Build the book<//>
    </section>
    <section class="group">
      <h3>Pictures for a shop</h3>
      <p class="lead">The front, a look inside and a banner.</p>
      <${Job} order=${{ kind: "listing", format }}>Make shop pictures<//>
    </section>
    <${ClassRun} key=${list} dropped=${list} />`;
}

/** @param {{parts: Outline["modelMade"]}} props */
function ModelMade({ parts }) {
  return html`<section class="group">
    <h3>What to declare</h3>
    <p class="lead">Amazon KDP asks what in a book is AI-generated. These parts of yours are model-made.</p>
    ${Object.entries(parts).map(([heading, own]) => html`<p class="lead"><strong>${spoken(heading)}:</strong> ${own.join("; ")}.</p>`)}
  </section>`;
}

/** @param {{outline: Outline}} props */
function Facts({ outline: { mazes, main, booklet, trim, spine, printer, ink } }) {
  const inches = (/** @type {number} */ length) => Number(length.toFixed(3));
  return html`<dl class="facts">
    <dt>Mazes</dt><dd>${mazes.length}</dd>
    <dt>Pages</dt><dd>${main.length}${booklet.length > 0 && `, and ${booklet.length} of answers`}</dd>
    <dt>Page size</dt><dd>${trim.map((side) => Number(side.toFixed(2))).join(" × ")} in · ${trim.map((side) => Math.round(side * 25.4)).join(" × ")} mm</dd>
    ${printer && html`<dt>Printer</dt><dd>${printer}</dd><dt>Ink</dt><dd>${spoken(ink)}</dd>`}
    ${printer && spine > 0 && html`<dt>Spine</dt><dd>${inches(spine)} in · ${(spine * 25.4).toFixed(1)} mm</dd>`}
  </dl>`;
}
