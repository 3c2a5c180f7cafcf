import { useDesk } from "../book/desk.js";
import { counted, fileName } from "../book/names.js";
import { useAnswer } from "../parts/answer.js";
import { FileButton } from "../parts/file-button.js";
import { withQuery } from "../server.js";
import { html, useEffect, useRef, useState } from "../vendor/htm-preact.js";
import { Job } from "./job.js";

/** By book, so that a visit to another tab resets nothing. @type {Map<string, Record<string, string>>} */
const lastRuns = new Map();

/** @param {{dropped: string}} props the list of names that was last dropped onto the page */
export function ClassRun({ dropped }) {
  const { book, folder, addFile, state } = useDesk();
  const last = lastRuns.get(book.name) ?? { names: "", column: "", copies: "25", dropped: "" };
  const [names, setNames] = useState(dropped === last.dropped ? last.names : dropped);
  const [column, setColumn] = useState(last.column);
  const [copies, setCopies] = useState(last.copies);
  const [typed, setTyped] = useState("");
  useEffect(() => void lastRuns.set(book.name, { names, column, copies, dropped }));
  const keepTyped = async () => setNames((await addFile(new File([typed], "names.txt")))?.name ?? "");
  const section = useRef(/** @type {Element | null} */ (null));
  useEffect(() => void (dropped !== last.dropped && section.current?.scrollIntoView()), []);
  const language = state.view?.outline.language ?? "en";
  const { answer, error } = useAnswer(names ? withQuery("names", { name: names, column, language }) : null);
  const problem = error ?? answer?.problem;
  const count = names ? (problem ? 0 : (answer?.count ?? 0)) : Math.max(0, Math.floor(Number(copies))) || 0;
  const into = (/** @type {(text: string) => void} */ keep) => (/** @type {Typing} */ event) =>
    keep(event.currentTarget.value);
  return html`<section class="group" ref=${section}>
    <h3>For a class</h3>
    <p class="lead">A different set of mazes for each pupil, with the answers.</p>
    <div class="field">
      <label for="run-names">List of names</label>
      <div class="row">
        <select id="run-names" value=${names} onChange=${into(setNames)}>
          <option value="">No names</option>
          ${folder.files.lists.map((name) => html`<option key=${name} value=${name}>${fileName(name)}</option>`)}
        </select>
        <${FileButton} kinds=${["lists"]} aria-label="Add a list of names" onAdded=${(/** @type {Added} */ { name }) => setNames(name)}>Add…<//>
      </div>
      <div class="notes" aria-live="polite">
        ${problem && html`<p class="error">${problem}</p>`}
        ${!problem && answer && html`<p>${counted(count, "name")}: ${answer.names}</p>`}
        ${answer?.warnings?.map((/** @type {string} */ warning) => html`<p class="warning">${warning}</p>`)}
      </div>
    </div>
    ${/\.([ct]sv|xls[xm]|ods)$/.test(names) && html`<label class="field">Column with the names<input type="text" placeholder="Automatic, a heading, or numbers: 2,1" value=${column} onInput=${into(setColumn)} /></label>`}
    ${!names && html`<label class="field">Or type the names, one on each line<textarea rows="3" dir="auto" value=${typed} onInput=${into(setTyped)} /></label>`}
    ${!names && typed.trim() && html`<button onClick=${keepTyped}>Use these names</button>`}
    ${!names && html`<label class="field">Copies<input type="text" inputmode="numeric" value=${copies} onInput=${into(setCopies)} /></label>`}
    <${Job} order=${{ kind: "run", names, column, copies: count || 1 }} isHeldUp=${!count}>Make ${count === 1 ? "1 copy" : `${count || "the"} copies`}<//>
  </section>`;
}
