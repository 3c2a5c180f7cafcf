// A list whose entries can be opened, copied, removed and dragged.
import { useDesk } from "../book/desk.js";
import { useIds } from "../book/identity.js";
import { isSame, isWithin } from "../book/paths.js";
import { Findings } from "../parts/findings.js";
import { IconButton } from "../parts/icons.js";
import { html, useEffect, useRef, useState } from "../vendor/htm-preact.js";

/**
 * @typedef {{entry: Value, title: string, summary?: string, body?: unknown, leaf?: Leaf}} Card
 * @param {object} props
 * @param {Path} props.path
 * @param {Card[]} props.cards
 * @param {(edit: Edit) => void} props.onEdit
 * @param {number} [props.fewest]
 */
export function Cards({ path, cards, onEdit, fewest = 0 }) {
  const { state, sought, seek, turnTo } = useDesk();
  const ids = useIds(cards.map(({ entry }) => entry));
  const [openId, setOpenId] = useState(0);
  const [drag, setDrag] = useState(/** @type {{id: number, to: number} | null} */ (null));
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    const place = sought && isWithin(sought.path, path) && sought.path[path.length];
    if (typeof place !== "number") return;
    setOpenId(ids[place]);
    /** @type {HTMLElement | null | undefined} */ (list.current?.children[place]?.querySelector(".opener"))?.focus();
    if (sought?.path.length === path.length + 1) seek(null);
  }, [sought]);

  const leaf = cards[ids.indexOf(openId)]?.leaf;
  useEffect(() => void (leaf && turnTo(leaf)), [openId, Boolean(leaf)]); // a new entry gets its page a little later

  /** @param {number} from @param {number} to */
  const move = (from, to) => to !== from && cards[from] && cards[to] && onEdit({ op: "move", path, place: from, to });
  /** @param {KeyboardEvent} event @param {number} place */
  function moveByKey(event, place) {
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!by) return;
    event.preventDefault();
    move(place, place + by);
  }
  /** @param {number} place */
  function copy(place) {
    onEdit({ op: "copy", path, place });
    if (ids.includes(openId)) seek({ path: [...path, place + 1], line: null });
  }
  const from = ids.indexOf(drag?.id ?? 0);
  /** @param {number} place */
  const dropping = (place) =>
    drag && {
      onDragOver(/** @type {DragEvent} */ event) {
        event.preventDefault();
        if (drag.to !== place) setDrag({ ...drag, to: place });
      },
      onDrop(/** @type {DragEvent} */ event) {
        event.preventDefault();
        move(from, place);
        setDrag(null);
      },
      "data-drop": drag.to === place && from !== place ? (place < from ? "before" : "after") : undefined,
    };
  /** @param {number} place */
  const dragging = (place) => ({
    draggable: true,
    onDragStart(/** @type {DragEvent} */ event) {
      event.dataTransfer?.setData("text/plain", cards[place].title);
      setDrag({ id: ids[place], to: place });
    },
    onDragEnd: () => setDrag(null),
  });

  return html`<ol class="cards" ref=${list}>
    ${cards.map(({ title, summary, body }, place) => {
      const at = [...path, place];
      const here = (/** @type {Problem[]} */ problems) =>
        problems.filter((problem) => isSame(problem.path, at) || isWithin(problem.path, [...at, "edits"]));
      const isOpen = openId === ids[place] && !!body;
      return html`<li key=${ids[place]} class="card ${isOpen ? "open" : ""}" ...${dropping(place)}>
        <div class="head" ...${dragging(place)}>
          <${IconButton} icon="grip" class="quiet square handle" label="Move ${title}: drag, or press the up and down keys" onKeyDown=${(/** @type {KeyboardEvent} */ event) => moveByKey(event, place)} />
          <button class="opener" aria-expanded=${body ? String(isOpen) : undefined} onClick=${() => setOpenId(openId === ids[place] ? 0 : ids[place])}>
            <strong dir="auto">${title}${state.problems.some((own) => isWithin(own.path, at)) && html`<span class="dot" role="img" aria-label="has an error" />`}</strong>
            ${summary && html`<small>${summary}</small>`}
          </button>
          ${body && html`<${IconButton} icon="copy" label="Copy ${title}" onClick=${() => copy(place)} />`}
          <${IconButton} icon="bin" label="Remove ${title}" disabled=${cards.length <= fewest} onClick=${() => onEdit({ op: "remove", path: at })} />
        </div>
        ${isOpen && html`<div class="body"><${Findings} problems=${here(state.problems)} warnings=${here(state.warnings)} />${body}</div>`}
      </li>`;
    })}
  </ol>`;
}
