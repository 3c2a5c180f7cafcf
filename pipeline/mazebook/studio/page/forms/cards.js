// A list whose entries can be opened, copied, removed and dragged.
import { useDesk } from "../book/desk.js";
import { isSame, isWithin } from "../book/paths.js";
import { Findings } from "../parts/findings.js";
import { IconButton } from "../parts/icons.js";
import { html, useEffect, useRef, useState } from "../vendor/htm-preact.js";

/**
 * @typedef {{title: string, summary?: string, body?: unknown, leaf?: Leaf}} Card
 * @param {object} props
 * @param {Path} props.path
 * @param {Card[]} props.cards
 * @param {(edit: Edit) => void} props.onEdit
 * @param {number} [props.fewest]
 */
export function Cards({ path, cards, onEdit, fewest = 0 }) {
  const { state, sought, seek, turnTo } = useDesk();
  const [open, setOpen] = useState(-1);
  const [drag, setDrag] = useState(/** @type {{from: number, to: number} | null} */ (null));
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  /** @param {number} place @param {string} part */
  const focus = (place, part) =>
    /** @type {HTMLElement | null | undefined} */ (list.current?.children[place]?.querySelector(part))?.focus();
  useEffect(() => {
    const place = sought && isWithin(sought.path, path) && sought.path[path.length];
    if (typeof place !== "number") return;
    setOpen(place);
    focus(place, ".opener");
    if (sought?.path.length === path.length + 1) seek(null);
  }, [sought]);

  const leaf = cards[open]?.leaf;
  useEffect(() => void (leaf && turnTo(leaf)), [open, Boolean(leaf)]); // a new entry gets its page a little later

  /** @param {number} from @param {number} to */
  function move(from, to) {
    if (to === from || !cards[to]) return;
    onEdit({ op: "move", path, place: from, to });
    setOpen([...cards.keys()].toSpliced(from, 1).toSpliced(to, 0, from).indexOf(open));
    focus(to, ".handle");
  }
  /** @param {KeyboardEvent} event @param {number} place */
  function moveByKey(event, place) {
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!by) return;
    event.preventDefault();
    move(place, place + by);
  }
  /** @param {number} place */
  function toggle(place) {
    setOpen(open === place ? -1 : place);
  }
  /** @param {number} place */
  function copy(place) {
    onEdit({ op: "copy", path, place });
    setOpen(open < 0 ? -1 : place + 1);
  }
  /** @param {number} place */
  function remove(place) {
    onEdit({ op: "remove", path: [...path, place] });
    setOpen(open === place ? -1 : open - Number(open > place));
  }
  /** @param {number} place */
  const dropping = (place) =>
    drag && {
      onDragOver(/** @type {DragEvent} */ event) {
        event.preventDefault();
        if (drag.to !== place) setDrag({ ...drag, to: place });
      },
      onDrop(/** @type {DragEvent} */ event) {
        event.preventDefault();
        move(drag.from, place);
      },
      "data-drop": drag.to === place && drag.from !== place ? (place < drag.from ? "before" : "after") : undefined,
    };
  /** @param {number} place */
  const dragging = (place) => ({
    draggable: true,
    onDragStart(/** @type {DragEvent} */ event) {
      event.dataTransfer?.setData("text/plain", cards[place].title);
      setDrag({ from: place, to: place });
    },
    onDragEnd: () => setDrag(null),
  });

  return html`<ol class="cards" ref=${list}>
    ${cards.map(({ title, summary, body }, place) => {
      const at = [...path, place];
      const here = (/** @type {Problem[]} */ problems) => problems.filter((problem) => isSame(problem.path, at));
      const isOpen = open === place && !!body;
      return html`<li class="card ${isOpen ? "open" : ""}" ...${dropping(place)}>
        <div class="head" ...${dragging(place)}>
          <${IconButton} icon="grip" class="quiet square handle" label="Move ${title}: drag, or press the up and down keys" onKeyDown=${(/** @type {KeyboardEvent} */ event) => moveByKey(event, place)} />
          <button class="opener" aria-expanded=${body ? String(isOpen) : undefined} onClick=${() => toggle(place)}>
            <strong dir="auto">${title}${state.problems.some((own) => isWithin(own.path, at)) && html`<span class="dot" role="img" aria-label="has an error" />`}</strong>
            ${summary && html`<small>${summary}</small>`}
          </button>
          ${body && html`<${IconButton} icon="copy" label="Copy ${title}" onClick=${() => copy(place)} />`}
          <${IconButton} icon="bin" label="Remove ${title}" disabled=${cards.length <= fewest} onClick=${() => remove(place)} />
        </div>
        ${isOpen && html`<div class="body"><${Findings} problems=${here(state.problems)} warnings=${here(state.warnings)} />${body}</div>`}
      </li>`;
    })}
  </ol>`;
}
