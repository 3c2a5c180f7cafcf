// The panels that are little more than a form.
import { useDesk } from "../book/desk.js";
import { isSame } from "../book/paths.js";
import { Form } from "../forms/form.js";
import { FileButton } from "../parts/file-button.js";
import { Findings } from "../parts/findings.js";
import { html } from "../vendor/htm-preact.js";
import { Formats } from "./formats.js";

export const BookPanel = () => html`<${Form} sections=${useDesk().forms.forms.book} />`;

export const PagesPanel = () => html`<${Form} sections=${useDesk().forms.forms.pages} />`;

export const PrintPanel = () => html`<${Form} sections=${useDesk().forms.forms.print} /><${Formats} />`;

/** @param {{onAdded: (added: Added) => void}} props */
export function LookPanel({ onAdded }) {
  return html`<${Form} sections=${useDesk().forms.forms.look} isRoomy />
    <section class="group">
      <${FileButton} class="wide" kinds=${["fonts"]} onAdded=${onAdded}>Use a font of your own…<//>
    </section>`;
}

export function CoverPanel() {
  const { book, data, state, forms, turnTo } = useDesk();
  const hasCover = typeof data.cover === "object" && !!data.cover;
  const here = (/** @type {Problem[]} */ problems) => problems.filter(({ path }) => isSame(path, ["cover"]));
  function flip() {
    book.edit([hasCover ? { op: "remove", path: ["cover"] } : { op: "set", path: ["cover"], value: "true" }]);
    turnTo({ part: "cover", number: 1 });
  }
  return html`<section class="group">
      <label class="tick-line"><input type="checkbox" checked=${hasCover || data.cover === "true"} onChange=${flip} />Make a cover</label>
      ${!hasCover && html`<p class="lead">Front, spine and back in one file, sized for your printer and your page count.</p>`}
      <${Findings} problems=${here(state.problems)} warnings=${here(state.warnings)} />
    </section>
    ${hasCover && html`<${Form} sections=${forms.forms.cover} isRoomy />`}`;
}
