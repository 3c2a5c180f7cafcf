import { useDesk } from "../book/desk.js";
import { nounFor } from "../book/names.js";
import { Icon, IconButton } from "../parts/icons.js";
import { html, useState } from "../vendor/htm-preact.js";

const THUMBNAILS = 0.27;
const ZOOMS = [0.18, THUMBNAILS, 0.45, 1, 1.5, 2.2, 3.2];

/** @param {Outline} outline @param {Maze} maze @returns {Leaf | null} */
export const keyLeaf = ({ booklet }, { key, number }) =>
  key ? { part: booklet.length ? "booklet" : "main", number: key, puzzle: number } : null;

/** @param {{format: string, setFormat: (name: string) => void}} props and those of a select */
export function FormatChoice({ format, setFormat, ...others }) {
  return html`<select value=${format} onChange=${(/** @type {Typing} */ event) => setFormat(event.currentTarget.value)} ...${others}>
    <option value="">The book</option>
    ${useDesk().state.view?.formats.map((name) => html`<option key=${name} value=${name}>${name}</option>`)}
  </select>`;
}

/**
 * @param {object} props
 * @param {Outline} props.outline
 * @param {string} props.format
 * @param {(name: string) => void} props.setFormat
 * @param {number} props.zoom
 * @param {(zoom: number) => void} props.setZoom
 * @param {boolean} props.hasGuides
 * @param {(hasGuides: boolean) => void} props.setGuides
 */
export function Toolbar({ outline, format, setFormat, zoom, setZoom, hasGuides, setGuides }) {
  const { state, turnTo } = useDesk();
  const [typed, setTyped] = useState("");
  const maze = outline.mazes[Number(typed) - 1];
  const key = maze && keyLeaf(outline, maze);
  const [smaller, larger] = [-1, 1].map((by) => ZOOMS[ZOOMS.indexOf(zoom) + by]);
  /** @param {Event} event */
  function jump(event) {
    event.preventDefault();
    if (!maze) return;
    turnTo({ part: "main", number: maze.page, puzzle: maze.number });
    /** @type {HTMLElement} */ (document.querySelector(".desk")).focus({ preventScroll: true }); // The arrows turn from there.
  }
  return html`<div class="toolbar">
    <form class="row" onSubmit=${jump}>
      <label for="jump">${nounFor(outline.mazes)}</label>
      <input id="jump" type="text" inputmode="numeric" autocomplete="off" placeholder="1–${outline.mazes.length}" value=${typed} onInput=${(/** @type {Typing} */ event) => setTyped(event.currentTarget.value)} />
      <button class="quiet" disabled=${!maze}>Go</button>
      <button class="quiet" type="button" disabled=${!key} onClick=${() => key && turnTo(key)}>Answer</button>
    </form>
    ${!!state.view?.formats.length && html`<${FormatChoice} aria-label="Format shown" ...${{ format, setFormat }} />`}
    <div class="row">
      <button class="quiet" aria-pressed=${String(hasGuides)} title="The trim in red, the margins in blue" onClick=${() => setGuides(!hasGuides)}><${Icon} name="guides" /><span>Guides</span></button>
      <button class="quiet" aria-pressed=${String(zoom < 1)} onClick=${() => setZoom(zoom < 1 ? 1 : THUMBNAILS)}><${Icon} name="grid" /><span>All pages</span></button>
      <${IconButton} icon="minus" label="Zoom out" data-repeats disabled=${!smaller} onClick=${() => setZoom(smaller)} />
      <button class="quiet zoom" title="Fit a spread to the window" onClick=${() => setZoom(1)}>${zoom === 1 ? "Fit" : `${Math.round(zoom * 100)}%`}</button>
      <${IconButton} icon="plus" label="Zoom in" data-repeats disabled=${!larger} onClick=${() => setZoom(larger)} />
    </div>
  </div>`;
}
