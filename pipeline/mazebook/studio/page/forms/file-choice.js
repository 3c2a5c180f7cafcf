import { useDesk } from "../book/desk.js";
import { fileName, stemOf } from "../book/names.js";
import { listed } from "../book/paths.js";
import { FileButton } from "../parts/file-button.js";
import { Sample } from "../parts/sample.js";
import { html } from "../vendor/htm-preact.js";
import { Choice } from "./choices.js";

/** One of the folder's files, or several. @param {Control} props */
export function FileChoice(props) {
  const { field, value, change, attributes } = props;
  const { book, folder } = useDesk();
  const kinds = listed(field.from);
  const ownOutput = `output/${stemOf(book.name)}.`;
  const names = kinds.flatMap((kind) => folder.files[kind]).filter((name) => !name.startsWith(ownOutput));
  const chosen = listed(value);
  /** @param {string} name @param {boolean} isWanted */
  function choose(name, isWanted = true) {
    const all = [...chosen.filter((own) => own !== name), ...(isWanted ? [name] : [])];
    change(field.many ? (all.length ? all : undefined) : name);
  }
  const add = html`<${FileButton}
    kinds=${kinds}
    onAdded=${(/** @type {Added} */ { name }) => choose(name)}
    id=${field.many ? attributes.id : undefined}
    aria-label="Add a file: ${field.label}"
  >Add…<//>`;
  if (!field.many) {
    return html`<div class="row">
      ${folder.files.art.includes(value) && html`<${Sample} key=${value} kind="file" name=${value} size=${40} />`}
      <${Choice} ...${props} field=${{ options: names.map((name) => [name, fileName(name)]) }} />${add}
    </div>`;
  }
  return html`${[...new Set([...names, ...chosen])].map(
    (name) => html`<label class="tick-line" key=${name}>
      <input type="checkbox" checked=${chosen.includes(name)} onChange=${() => choose(name, !chosen.includes(name))} />
      ${fileName(name)}
    </label>`,
  )}<div>${add}</div>`;
}
