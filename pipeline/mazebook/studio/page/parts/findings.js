import { useDesk } from "../book/desk.js";
import { batchName } from "../book/names.js";
import { html } from "../vendor/htm-preact.js";
import { Icon } from "./icons.js";

/** Says where a problem is, since the message alone may be as short as "it is too small". @param {Problem} problem */
export function useWhere({ path }) {
  const { data, forms } = useDesk();
  const [format, own] = path[0] === "formats" && path.length > 1 ? [`Format ${path[1]}`, path.slice(2)] : ["", path];
  const inBatch = own[0] === "batches" && typeof own[1] === "number";
  const batch = inBatch ? batchName(data?.batches?.[own[1]], Number(own[1])) : "";
  const key = own.slice(inBatch ? 2 : Number(own[0] === "defaults"));
  const names = inBatch || own[0] === "defaults" ? ["batch"] : ["book", "look", "cover", "pages", "print"];
  const fields = names.flatMap((name) => forms.forms[name]).flatMap((section) => section.fields);
  const field = fields.find((one) => one.key.every((step, place) => step === key[place]));
  return [format, batch, own[0] === "cover" && "Cover", field?.label].filter(Boolean).join(" › ");
}

/** @param {{problem: Problem, isError?: boolean, byLine?: boolean}} props */
export function Finding({ problem, isError, byLine }) {
  const { seek } = useDesk();
  const where = useWhere(problem);
  const label =
    (!byLine && where) || (problem.line ? `Line ${problem.line}` : problem.path.length && "Show the setting");
  return html`<li class="finding ${isError ? "error" : "warning"}">
    <${Icon} name="alert" />
    <div>
      ${!!label && html`<button class="link" onClick=${() => seek(byLine ? { ...problem, path: [] } : problem)}>${label}</button>`}
      <p>${problem.message}</p>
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
