import { useDesk } from "../book/desk.js";
import { batchName } from "../book/names.js";
import { editsFor } from "../book/paths.js";
import { html } from "../vendor/htm-preact.js";
import { Icon } from "./icons.js";

/** Says where a setting is, since a message alone may be as short as "it is too small". @param {Path} path @param {import("../book/desk.js").Desk} desk */
export function whereIs(path, { data, forms }) {
  const [format, own] = path[0] === "formats" && path.length > 1 ? [`Format ${path[1]}`, path.slice(2)] : ["", path];
  const inBatch = own[0] === "batches" && typeof own[1] === "number";
  const batch = inBatch ? batchName(data?.batches?.[own[1]], Number(own[1])) : "";
  const key = own.slice(inBatch ? 2 : Number(own[0] === "defaults"));
  const names = inBatch || own[0] === "defaults" ? ["batch"] : ["book", "look", "hero", "cover", "pages", "print"];
  const fields = names.flatMap((name) => forms.forms[name]).flatMap((section) => section.fields);
  const field = fields.find((one) => one.key.every((step, place) => step === key[place]));
  const part = { cover: "Cover", hero: "Hero", batches: !inBatch && "Mazes" }[own[0]];
  return [format, batch, part, key[0] === "edits" ? `Its puzzle ${key[1] ?? ""}`.trim() : field?.label]
    .filter(Boolean)
    .join(" › ");
}

/** A button for each remedy. One that needs a value from the user leads to its field. @param {{problem: Problem}} props */
export function Fixes({ problem: { fixes } }) {
  const { book, seek } = useDesk();
  /** @param {Problem["fixes"][0]} fix */
  const apply = (fix) =>
    fix.changes[0].value === true ? seek({ path: fix.changes[0].loc, line: null }) : book.edit(editsFor(fix));
  if (!fixes.length) return null;
  return html`<div class="fixes">
    ${fixes.map((fix) => html`<button disabled=${book.unsaved.length > 0} onClick=${() => apply(fix)}>${fix.label}</button>`)}
  </div>`;
}

/** @param {{problem: Problem, isError?: boolean, byLine?: boolean}} props */
export function Finding({ problem, isError, byLine }) {
  const desk = useDesk();
  const where = whereIs(problem.path, desk);
  const label =
    (!byLine && where) || (problem.line ? `Line ${problem.line}` : problem.path.length && "Show the setting");
  return html`<li class="finding ${isError ? "error" : "warning"}">
    <${Icon} name="alert" />
    <div>
      ${!!label && html`<button class="link" onClick=${() => desk.seek(byLine ? { ...problem, path: [] } : problem)}>${label}</button>`}
      <p>${problem.message}</p>
      <${Fixes} problem=${problem} />
    </div>
  </li>`;
}

/** @param {{problems?: Problem[], warnings?: Problem[], byLine?: boolean}} props */
export function Findings({ problems = [], warnings = [], byLine }) {
  if (!problems.length && !warnings.length) return null;
  return html`<ul class="findings">
    ${problems.map((problem) => html`<${Finding} problem=${problem} byLine=${byLine} isError />`)}
    ${warnings.map((problem) => html`<${Finding} problem=${problem} byLine=${byLine} />`)}
  </ul>`;
}
