// Lists of pages and of stories, whose entries are forms themselves.
import { useDesk } from "../book/desk.js";
import { BUILT_IN_PAGES, fileName, spelled } from "../book/names.js";
import { isSame, listed } from "../book/paths.js";
import { FileButton } from "../parts/file-button.js";
import { html } from "../vendor/htm-preact.js";
import { Cards } from "./cards.js";
import { Form } from "./form.js";

const NEW_ENTRIES = {
  page: { title: "A New Page" },
  story: { title: "A New Story", text: "Help the puppy find the bone.", start: "dog", goal: "bone" },
};

/** The pages that a book has where it lists none. @param {Value} data @param {Path} path */
const unlisted = (data, path) =>
  isSame(path, ["front_matter"]) && data.title && !data.front_matter ? ["title"] : null;

/** The edits that add an entry at the end. @param {Value} data @param {Path} path @param {Value} value @returns {Edit[]} */
export function appending(data, path, value) {
  const usual = unlisted(data, path);
  return [usual ? { op: "set", path, value: [...usual, value] } : { op: "insert", path, place: 10_000, value }];
}

/** @param {Control} props */
export function List({ field: { form = "page", label }, path, value, attributes }) {
  const { book, data, state, forms, seek } = useDesk();
  const usual = unlisted(data, path);
  const entries = usual ?? listed(value);
  const builtIn = entries.map((entry) => (typeof entry === "string" ? entry : entry?.page));
  const cards = entries.map((entry, place) => {
    const at = [...path, place];
    const page =
      state.view?.outline.main.findIndex(({ design, source }) => design === builtIn[place] || isSame(source, at)) ?? -1;
    return {
      entry,
      title:
        BUILT_IN_PAGES[builtIn[place]] ??
        (spelled(builtIn[place] || entry?.title) || fileName(spelled(entry?.file)) || `Your ${form}`),
      body: !builtIn[place] && html`<${Form} sections=${forms.forms[form]} within=${at} />`,
      leaf: page >= 0 && { part: "main", number: page + 1 },
    };
  });
  /** @param {Value} entry */
  function add(entry) {
    book.edit(appending(data, path, entry));
    seek({ path: [...path, entries.length], line: null });
  }
  /** @param {Typing} event */
  function addBuiltIn({ currentTarget }) {
    add(currentTarget.value);
    currentTarget.value = "";
  }
  const addFile = (/** @type {Added} */ { name }) => add({ [name.endsWith(".md") ? "markdown" : "file"]: name });
  const onEdit = (/** @type {Edit} */ edit) => book.edit(usual ? [{ op: "set", path, value: usual }, edit] : [edit]);
  const missing = Object.entries(BUILT_IN_PAGES).filter(([name]) => !builtIn.includes(name));
  return html`<${Cards} path=${path} cards=${cards} onEdit=${onEdit} />
    <div class="row adding">
      <button id=${attributes.id} onClick=${() => add(NEW_ENTRIES[form])}>Write a ${form}</button>
      ${form === "page" && html`<${FileButton} kinds=${["art", "pages"]} onAdded=${addFile}>From a file…<//>`}
    </div>
    ${
      form === "page" &&
      path.length === 1 &&
      missing.length > 0 &&
      html`<select aria-label="Add a ready-made page: ${label}" onChange=${addBuiltIn}>
        <option value="">Add a ready-made page…</option>
        ${missing.map(([name, title]) => html`<option key=${name} value=${name}>${title}</option>`)}
      </select>`
    }`;
}
