// The panels that are little more than a form.
import { useDesk } from "../book/desk.js";
import { addressOf, batchName } from "../book/names.js";
import { isSame, listed } from "../book/paths.js";
import { Form } from "../forms/form.js";
import { FileButton } from "../parts/file-button.js";
import { Findings } from "../parts/findings.js";
import { ask } from "../server.js";
import { html } from "../vendor/htm-preact.js";
import { Formats } from "./formats.js";

export function BookPanel() {
  const { book, forms, say } = useDesk();
  async function beginNextVolume() {
    await book.save();
    location.hash = addressOf((await ask("POST", `${book.route}/next-volume`)).name);
  }
  return html`<${Form} sections=${forms.forms.book} />
    <section class="group">
      <button class="wide" onClick=${() => beginNextVolume().catch((error) => say(error.message))}>Begin the next volume</button>
      <p class="lead">A new book with these settings and other mazes. This one stays as it is.</p>
    </section>`;
}

export const PagesPanel = () => html`<${Form} sections=${useDesk().forms.forms.pages} />`;

export const PrintPanel = () => html`<${Form} sections=${useDesk().forms.forms.print} /><${Formats} />`;

/** @param {{onAdded: (added: Added) => void}} props */
export function LookPanel({ onAdded }) {
  return html`<${OwnScenery} /><${Form} sections=${useDesk().forms.forms.look} isRoomy />
    <section class="group">
      <${FileButton} class="wide" kinds=${["fonts"]} onAdded=${onAdded}>Use a font of your own…<//>
      <p class="lead">It is kept in a copy of the page design. After choosing another design, add it again.</p>
    </section>`;
}

/** The batches that a change of the book's scenery would pass by. */
function OwnScenery() {
  const { book, data } = useDesk();
  const batches = listed(data.batches);
  const places = [...batches.keys()].filter((place) => ![undefined, "none"].includes(batches[place]?.theme));
  if (!places.length) return null;
  const names = new Intl.ListFormat("en-GB").format(places.map((place) => `“${batchName(batches[place], place)}”`));
  const follow = () => book.edit(places.map((place) => ({ op: "remove", path: ["batches", place, "theme"] })));
  return html`<section class="group">
    <p class="lead">${names} ${places.length > 1 ? "have scenery of their" : "has scenery of its"} own. <button class="link" onClick=${follow}>Use the book's scenery there too</button></p>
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
