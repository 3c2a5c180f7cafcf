import { useDesk } from "../book/desk.js";
import { pageName } from "../book/names.js";
import { valueAt } from "../book/paths.js";
import { sharpWidth, usePicture } from "../parts/pictures.js";
import { withQuery } from "../server.js";
import { html } from "../vendor/htm-preact.js";
import { OwnPage, PuzzleParts, placed } from "./parts.js";

/**
 * @param {object} props
 * @param {Leaf} props.leaf
 * @param {Outline} props.outline
 * @param {string} props.format
 * @param {ReturnType<typeof import("./spreads.js").arrange>} props.layout
 * @param {number} props.rank
 * @param {boolean} props.hasGuides
 * @param {Leaf | false} props.wanted is given where the page is too large to be seen whole
 * @param {(number: number) => void} props.onMaze
 * @param {((leaf: Leaf) => void) | false} props.onEnlarge is given for a thumbnail
 */
export function Page({ leaf, outline, format, layout, rank, hasGuides, wanted, onMaze, onEnlarge }) {
  const { book, data, state } = useDesk();
  const { part, number } = leaf;
  const pages = part !== "cover" && outline[part][number - 1].isWide ? 2 : 1;
  const [across, down] = (part === "cover" && outline.cover) || [pages * outline.sheet[0], outline.sheet[1]];
  const width = part === "cover" ? Math.min(layout.width, (layout.height * across) / down) : pages * layout.pageWidth;
  const query = { part, format, width: sharpWidth(width), view: state.view?.id };
  const route = withQuery(`${book.route}/pages/${number}`, query);
  const picture = usePicture("pages", book.silence ? null : route, rank);
  const { trims = [], margins = [], puzzles = [] } = picture.notes ?? {};
  const name = part === "cover" ? "Cover" : pageName(outline[part][number - 1], outline);
  const folio = { cover: "", main: `${number}`, booklet: `Answers ${number}` }[part];
  const label = folio ? `Page ${folio.toLowerCase()}: ${name}` : name;
  const source = part === "main" && outline.main[number - 1].source;
  const own = source && source.length > 0 && valueAt(data, source);
  const canEdit = !format && Boolean(data); // A format shows the book's edits, and may be in another language.
  const isThisWanted = wanted && wanted.part === part && wanted.number === number && wanted;
  /** @param {PuzzleOnAPage} puzzle */
  const partsOf = (puzzle, maze = outline.mazes[puzzle.number - 1]) =>
    maze &&
    html`<${PuzzleParts} key=${puzzle.number} ...${{ puzzle, maze, canEdit }} wanted=${isThisWanted} onOpen=${() => onMaze(maze.number)} />`;
  return html`<figure class="page ${part}" style=${{ width, height: (width * down) / across }} aria-busy=${String(picture.route !== route)}>
    ${picture.url && html`<img src=${picture.url} alt=${label} draggable=${false} />`}
    ${picture.error && !book.silence && html`<p class="failure">${picture.error}</p>`}
    ${hasGuides && trims.map((/** @type {Box} */ box) => html`<div class="guide trim" style=${placed(box)} />`)}
    ${hasGuides && margins.map((/** @type {Box} */ box) => html`<div class="guide margin" style=${placed(box)} />`)}
    ${
      onEnlarge
        ? html`<button class="hot" style=${{ inset: "0" }} aria-label="Enlarge ${label}" onClick=${() => onEnlarge(leaf)} />`
        : canEdit && (own?.title || own?.text) && !own.markdown && !own.file
          ? html`<${OwnPage} path=${source} />`
          : puzzles.map((/** @type {PuzzleOnAPage} */ puzzle) => partsOf(puzzle))
    }
    <figcaption>${folio && html`<b>${folio}</b>`}${name}</figcaption>
  </figure>`;
}
