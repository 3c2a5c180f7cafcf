import { useDesk } from "../book/desk.js";
import { counted, fileName } from "../book/names.js";
import { useAnswer } from "../parts/answer.js";
import { FileButton } from "../parts/file-button.js";
import { useStored } from "../parts/kept.js";
import { html, useEffect, useRef } from "../vendor/htm-preact.js";
import { FormatChoice } from "../viewer/toolbar.js";
import { Downloads, Job } from "./job.js";

/** @param {{format: string, setFormat: (name: string) => void, list: Added | null, outputs: Outputs[]}} props `list` was just dropped onto the page */
export function ClassRun({ format, setFormat, list, outputs }) {
  const { book, folder, state } = useDesk();
  const first = { file: "", column: "", typed: "", copies: "25", isApart: !state.view?.outline.printer };
  const [{ file, column, typed, copies, isApart }, change] = useStored(book.storageKey("run"), first);
  const choose = (/** @type {string} */ name) => change({ file: name, column: "" });
  const section = useRef(/** @type {Element | null} */ (null));
  useEffect(() => {
    if (!list) return;
    choose(list.name);
    section.current?.querySelector("select")?.focus();
    section.current?.scrollIntoView();
  }, [list]);
  const names = folder.files.lists.includes(file) ? file : "";
  const pupils = { names, column, typed: names ? "" : typed };
  const hasNames = Boolean(names || typed.trim());
  const { answer, error, isFresh } = useAnswer(
    hasNames ? { route: `${book.route}/names`, body: pupils } : null,
    folder,
  );
  const problem = error ?? answer?.problem;
  /** @type {[string, string][]} */
  const choices = answer?.choices ?? [];
  const count = hasNames ? (problem ? 0 : (answer?.count ?? 0)) : Math.max(0, Math.floor(Number(copies))) || 0;
  const into = (/** @type {string} */ key) => (/** @type {Typing} */ event) =>
    change({ [key]: event.currentTarget.value });
  const made = outputs.find((own) => own.format === format);
  const order = { kind: "run", format, ...pupils, copies: hasNames ? 1 : count || 1, has_answers_apart: isApart };
  return html`<section class="group" ref=${section} aria-label="For a class">
    <h3>For a class</h3>
    <p class="lead">A different set of mazes for each pupil, with the answers.</p>
    <div class="field">
      <label for="run-names">List of names</label>
      <div class="row">
        <select id="run-names" value=${names} onChange=${(/** @type {Typing} */ event) => choose(event.currentTarget.value)}>
          <option value="">No file</option>
          ${folder.files.lists.map((name) => html`<option key=${name} value=${name}>${fileName(name)}</option>`)}
        </select>
        <${FileButton} kinds=${["lists"]} aria-label="Add a list of names" onAdded=${(/** @type {Added} */ { name }) => choose(name)}>Add…<//>
      </div>
    </div>
    ${/\.([ct]sv|xls[xm]|ods)$/.test(names) && html`<label class="field">Column with the names<input type="text" placeholder="Automatic, a heading, or numbers: 2,1" value=${column} onInput=${into("column")} /></label>`}
    ${!names && html`<label class="field">Or type the names, one on each line<textarea rows="3" dir="auto" value=${typed} onInput=${into("typed")} /></label>`}
    <div class="notes" aria-live="polite">
      ${problem && html`<p class=${choices.length && !column ? "" : "error"}>${problem}${choices.length > 0 && " How should the names be printed?"}</p>`}
      ${choices.length > 0 && html`<div class="fixes">${choices.map(([column, name]) => html`<button dir="auto" onClick=${() => change({ column })}>${name}</button>`)}</div>`}
      ${!problem && answer && html`<p>${counted(count, "name")}: ${answer.names}</p>`}
      ${answer?.warnings?.map((/** @type {string} */ warning) => html`<p class="warning">${warning}</p>`)}
    </div>
    ${!hasNames && html`<label class="field">Copies<input type="text" inputmode="numeric" value=${copies} onInput=${into("copies")} /></label>`}
    ${!!state.view?.formats.length && html`<label class="field">Format of the copies<${FormatChoice} ...${{ format, setFormat }} /></label>`}
    ${state.view?.outline.hasAnswersInside && html`<label class="tick-line"><input type="checkbox" checked=${isApart} onChange=${() => change({ isApart: !isApart })} />Keep the answers in a file of their own</label>`}
    <${Job} order=${order} isHeldUp=${!count || (hasNames && !isFresh)}>Make ${count === 1 ? "1 copy" : `${count || "the"} copies`}<//>
    ${!!made?.copies && html`<p class="lead">Last made: ${made.copies === 1 ? "1 copy" : `${made.copies} copies`}${made.names.length > 0 && `, for ${made.names.join(", ")}${made.copies > made.names.length ? " and others" : ""}`}.</p>`}
    <${Downloads} files=${made?.run} />
  </section>`;
}
