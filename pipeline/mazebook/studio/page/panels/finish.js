import { useDesk } from "../book/desk.js";
import { nounFor, spoken } from "../book/names.js";
import { useAnswer } from "../parts/answer.js";
import { Findings } from "../parts/findings.js";
import { Icon } from "../parts/icons.js";
import { useStored } from "../parts/kept.js";
import { Progress } from "../parts/progress.js";
import { withQuery } from "../server.js";
import { html } from "../vendor/htm-preact.js";
import { ClassRun } from "./class-run.js";
import { Cost } from "./cost.js";
import { Downloads, Job } from "./job.js";

/** @param {{format: string, setFormat: (name: string) => void, list: Added | null}} props */
export function FinishPanel(props) {
  const { book, state, folder } = useDesk();
  const { problems, warnings, stage, view } = state;
  const [{ name }, change] = useStored(book.storageKey("reader"), { name: "" });
  // The folder is read again whenever the window gets the focus, since files may have been changed meanwhile.
  /** @type {Outputs[]} */
  const outputs = useAnswer(`${book.route}/outputs`, view?.id, state.jobsEnded, folder).answer ?? [];
  const needsAName = view?.outline.needsAName;
  return html`<section class="group">
      <h3>Before you print</h3>
      ${stage && html`<${Progress} report=${{ ...state.report, stage: "Checking every page" }} />`}
      <${Findings} problems=${problems} warnings=${warnings} />
      ${!stage && !problems.length && !warnings.length && html`<p class="fine"><${Icon} name="tick" />Nothing to mend.</p>`}
      ${needsAName && html`<label class="field">Reader's name<input type="text" dir="auto" value=${name} onInput=${(/** @type {Typing} */ event) => change({ name: event.currentTarget.value })} /></label>`}
      <${Job} order=${{ kind: "build", format: "", name: needsAName ? name : "" }} isHeldUp=${needsAName && !name.trim()} isMain>Build the book<//>
    </section>
    ${["", ...(view?.formats ?? [])].map((format) => html`<${Printing} key=${format} format=${format} files=${outputs.find((own) => own.format === format)} />`)}
    <${ClassRun} ...${props} outputs=${outputs} />
    ${view && html`<${ModelMade} parts=${view.outline.modelMade} />`}
    <section class="group"><p class="lead">All these files are in the folder “output”, in <span class="path">${folder.path}</span></p></section>`;
}

/** The book or one of its formats: its measures, its price and its files. @param {{format: string, files?: Outputs}} props */
function Printing({ format, files }) {
  const { book, state } = useDesk();
  const own = useAnswer(format ? withQuery(`${book.route}/outline`, { format }) : null, state.view?.id);
  const outline = format ? !own.error && own.answer : state.view?.outline;
  const heading = format ? `Format “${format}”` : "Your book";
  return html`<section class="group" aria-label=${heading}>
    <h3>${heading}</h3>
    <${Downloads} files=${files?.build} />
    ${outline && html`<${Facts} outline=${outline} /><${Cost} format=${format} />`}
    <${Job} order=${{ kind: "listing", format }}>Make shop pictures<//>
    <${Downloads} files=${files?.listing} />
  </section>`;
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
function Facts({ outline: { mazes, main, booklet, trim, spine, printer, ink, paper, hasBleed } }) {
  const inches = (/** @type {number} */ length) => Number(length.toFixed(3));
  return html`<dl class="facts">
    <dt>${nounFor(mazes)}s</dt><dd>${mazes.length}</dd>
    <dt>Pages</dt><dd>${main.length}${booklet.length > 0 && `, and ${booklet.length} of answers`}</dd>
    <dt>Page size</dt><dd>${trim.map((side) => Number(side.toFixed(2))).join(" × ")} in · ${trim.map((side) => Math.round(side * 25.4)).join(" × ")} mm</dd>
    ${printer && html`<dt>Printer</dt><dd>${printer}</dd><dt>Ink</dt><dd>${spoken(ink)}, on ${paper}</dd><dt>Bleed</dt><dd>${hasBleed ? "Yes" : "No"}</dd>`}
    ${printer && spine > 0 && html`<dt>Spine</dt><dd>${inches(spine)} in · ${(spine * 25.4).toFixed(1)} mm</dd>`}
  </dl>`;
}
