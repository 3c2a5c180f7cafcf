// The panels that are little more than a form.
import { useDesk } from "../book/desk.js";
import { addressOf, batchName, fileName, inAList, spoken } from "../book/names.js";
import { isSame, listed } from "../book/paths.js";
import { Form } from "../forms/form.js";
import { Hero } from "../forms/hero.js";
import { FileButton } from "../parts/file-button.js";
import { Findings } from "../parts/findings.js";
import { IconButton } from "../parts/icons.js";
import { ask } from "../server.js";
import { html, useState } from "../vendor/htm-preact.js";
import { Formats } from "./formats.js";

export function BookPanel() {
  const { book, forms, say } = useDesk();
  const [isBeginning, setBeginning] = useState(false);
  async function beginNextVolume() {
    if (isBeginning) return;
    setBeginning(true);
    await book.save();
    const begun = await ask("POST", `${book.route}/next-volume`).catch((error) => say(error.message));
    setBeginning(false);
    if (begun) location.hash = addressOf(begun.name);
  }
  return html`<${Form} sections=${forms.forms.book} />
    <section class="group">
      <button class="wide" onClick=${beginNextVolume}>${isBeginning ? "Noting the mazes of the series…" : "Begin the next volume"}</button>
      <p class="lead">A new book with these settings, and no maze from any book of the series. This one stays as it is.</p>
    </section>`;
}

export const PagesPanel = () => html`<${Form} sections=${useDesk().forms.forms.pages} />`;

export const PrintPanel = () => html`<${Form} sections=${useDesk().forms.forms.print} /><${Formats} />`;

/** @param {{onAdded: (added: Added) => void}} props */
export function LookPanel({ onAdded }) {
  return html`<${OwnScenery} /><${Form} sections=${useDesk().forms.forms.look} isRoomy /><${Hero} />
    <section class="group">
      <h3>Fonts</h3>
      <${OwnFonts} />
      <${FileButton} class="wide" kinds=${["fonts"]} onAdded=${onAdded}>Use a font of your own…<//>
    </section>`;
}

function OwnFonts() {
  const desk = useDesk();
  const fonts = Object.entries(desk.folder.designs[desk.data.template]?.fonts ?? {});
  return fonts.map(
    ([use, font]) => html`<div class="row apart" key=${use}>
      <span>${spoken(use)}: ${fileName(font.file ?? font)}</span>
      <${IconButton} icon="close" label="${spoken(use)}: the page design's own font" onClick=${() => setFont(desk, "", use)} />
    </div>`,
  );
}

/** @param {import("../book/desk.js").Desk} desk @param {string} file is empty for the design's own @param {string} use */
export async function setFont({ book, say }, file, use) {
  await book.save();
  const made = await ask("POST", `${book.route}/font`, { file, use }).catch((error) => say(error.message));
  if (made) book.edit([{ op: "set", path: ["template"], value: made.template, has_fonts: true }]);
}

/** The batches that a change of the book's scenery would pass by. */
function OwnScenery() {
  const { book, data } = useDesk();
  const batches = listed(data.batches);
  const places = [...batches.keys()].filter((place) => ![undefined, "none"].includes(batches[place]?.theme));
  if (!places.length) return null;
  const names = inAList(places.map((place) => `“${batchName(batches[place], place)}”`));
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
