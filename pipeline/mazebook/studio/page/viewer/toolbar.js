import { useDesk } from "../book/desk.js";
import { Icon, IconButton } from "../parts/icons.js";
import { html, useState } from "../vendor/htm-preact.js";

const THUMBNAILS = 0.27;
const ZOOMS = [0.18, THUMBNAILS, 0.45, 1, 1.5, 2.2, 3.2];

/** @param {Outline} outline @param {Maze} maze @returns {Leaf | null} */
export const keyLeaf = ({ booklet }, { key }) =>
  key ? { part: booklet.length ? "booklet" : "main", number: key } : null;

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
    if (maze) turnTo({ part: "main", number: maze.page });
  }
  return html`<div class="toolbar">
    <form class="row" onSubmit=${jump}>
      <label for="jump">Maze</label>
      <input id="jump" type="text" inputmode="numeric" autocomplete="off" placeholder="1–${outline.mazes.length}" value=${typed} onInput=${(/** @type {Typing} */ event) => setTyped(event.currentTarget.value)} />
      <button class="quiet" disabled=${!maze}>Go</button>
      <button class="quiet" type="button" disabled=${!key} onClick=${() => key && turnTo(key)}>Answer</button>
    </form>
    ${
      !!state.view?.formats.length &&
      html`<select aria-label="Format shown" value=${format} onChange=${(/** @type {Typing} */ event) => setFormat(event.currentTarget.value)}>
        <option value="">The book</option>
        ${state.view.formats.map((name) => html`<option key=${name} value=${name}>${name}</option>`)}
      </select>`
    }
    <div class="row">
      <button class="quiet" aria-pressed=${String(hasGuides)} title="The trim in red, the margins in blue" onClick=${() => setGuides(!hasGuides)}><${Icon} name="guides" /><span>Guides</span></button>
      <button class="quiet" aria-pressed=${String(zoom < 1)} onClick=${() => setZoom(zoom < 1 ? 1 : THUMBNAILS)}><${Icon} name="grid" /><span>All pages</span></button>
      <${IconButton} icon="minus" label="Zoom out" disabled=${!smaller} onClick=${() => setZoom(smaller)} />
      <button class="quiet zoom" title="Fit a spread to the window" onClick=${() => setZoom(1)}>${zoom === 1 ? "Fit" : `${Math.round(zoom * 100)}%`}</button>
      <${IconButton} icon="plus" label="Zoom in" disabled=${!larger} onClick=${() => setZoom(larger)} />
    </div>
  </div>`;
}
