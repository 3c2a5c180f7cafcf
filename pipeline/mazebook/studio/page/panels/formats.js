// Other printings of the same mazes. Each shows only the settings in which it differs from the book.
import { useDesk } from "../book/desk.js";
import { batchName } from "../book/names.js";
import { isSame, listed, valueAt } from "../book/paths.js";
import { Field } from "../forms/field.js";
import { Fold } from "../forms/form.js";
import { Findings } from "../parts/findings.js";
import { IconButton } from "../parts/icons.js";
import { html, useState } from "../vendor/htm-preact.js";

const FORMS = { print: "Print", book: "Book", look: "Look", hero: "Hero", cover: "Cover", pages: "Pages" };

export function Formats() {
  const { book, data, forms, seek } = useDesk();
  const [typed, setTyped] = useState("");
  const name = typed
    .trim()
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, "_");
  const names = Object.keys(typeof data.formats === "object" ? (data.formats ?? {}) : {});
  /** @param {Event} event */
  function add(event) {
    event.preventDefault();
    const value = forms.newFormats[name] ?? {};
    if (!names.includes(name)) book.edit([{ op: "set", path: ["formats", name], value }]);
    seek({ path: ["formats", name], line: null });
    setTyped("");
  }
  return html`<section class="group">
      <h3>Other formats</h3>
      <p class="lead">The same mazes in another size, binding or language. Each is built beside the book.</p>
      <form class="row" onSubmit=${add}>
        <datalist id="usual-formats">${Object.keys(forms.newFormats).map((own) => html`<option value=${own} />`)}</datalist>
        <input type="text" list="usual-formats" aria-label="Name of a new format" placeholder="A name, such as hardcover" value=${typed} onInput=${(/** @type {Typing} */ event) => setTyped(event.currentTarget.value)} />
        <button disabled=${!name}>Add</button>
      </form>
    </section>
    ${names.map((own) => html`<${Fold} key=${own} heading="Format “${own.replaceAll("_", "-")}”" paths=${[["formats", own]]}><${Format} name=${own} /><//>`)}`;
}

/** @param {{name: string}} props */
function Format({ name }) {
  const { book, data, state, forms } = useDesk();
  const [added, setAdded] = useState(["page.size"]);
  const root = ["formats", name];
  /** @param {string} form @param {string} heading @param {Path} within */
  const group = (form, heading, within) => ({
    heading,
    settings: forms.forms[form]
      .flatMap((section) => section.fields)
      .filter((field) => !field.replaces)
      .map((field) => ({ field, within, heading, id: [...within, ...field.key].join(".") })),
  });
  const groups = [
    ...Object.entries(FORMS).map(([form, heading]) => group(form, heading, [])),
    group("defaults", "Every batch", ["defaults"]),
    ...listed(data.batches).map((batch, place) => group("batch", batchName(batch, place), ["batches", place])),
  ];
  const all = groups.flatMap(({ settings }) => settings);
  const shown = all.filter(
    ({ id, field, within }) => added.includes(id) || valueAt(data, [...root, ...within, ...field.key]) !== undefined,
  );

  /** @param {Typing} event */
  function add({ currentTarget }) {
    const place = all.find(({ id }) => id === currentTarget.value)?.within[1];
    const changes = listed(valueAt(data, [...root, "batches"]));
    if (typeof place === "number" && place >= changes.length) {
      const value = Array.from({ length: place + 1 }, (_, own) => changes[own] ?? {});
      book.edit([{ op: "set", path: [...root, "batches"], value }]);
    }
    setAdded([...added, currentTarget.value]);
    currentTarget.value = "";
  }
  /** @param {typeof all[0]} setting */
  function remove({ id, field, within }) {
    setAdded(added.filter((own) => own !== id));
    book.edit([{ op: "remove", path: [...root, ...within, ...field.key] }]);
  }
  return html`<${Findings} problems=${state.problems.filter(({ path }) => isSame(path, root))} />
    ${shown.map((setting) => {
      const { id, field, within, heading } = setting;
      const label = within.length ? `${heading}: ${field.label}` : field.label;
      return html`<div class="differing" key=${id}>
        <${Field} field=${{ ...field, label }} within=${[...root, ...within]} inherited=${valueAt(data, within)} />
        <${IconButton} icon="close" label="${label}: as in the book" onClick=${() => remove(setting)} />
      </div>`;
    })}
    <select aria-label="Add a setting that differs" onChange=${add}>
      <option value="">Add a setting that differs…</option>
      ${groups.map(
        ({ heading, settings }) => html`<optgroup label=${heading}>
          ${settings.filter((own) => !shown.includes(own)).map(({ id, field }) => html`<option key=${id} value=${id}>${field.key[0] === "strings" ? "Wording: " : ""}${field.label}</option>`)}
        </optgroup>`,
      )}
    </select>
    <button class="link" onClick=${() => book.edit([{ op: "remove", path: root }])}>Remove this format</button>`;
}
