import { useDesk } from "../book/desk.js";
import { IconButton } from "../parts/icons.js";
import { usePlace } from "../parts/kept.js";
import { html, useEffect, useLayoutEffect, useMemo, useRef, useState } from "../vendor/htm-preact.js";
import { Curve } from "./curve.js";
import { MazeDialog } from "./maze-dialog.js";
import { Page } from "./page.js";
import { useReadersPlace } from "./place.js";
import { arrange, spreadsOf } from "./spreads.js";
import { Toolbar } from "./toolbar.js";

/** @type {Record<string, number>} */
const TURNS = { ArrowLeft: -1, ArrowRight: 1, PageUp: -1, PageDown: 1 };
/** These turn only where a spread fills the desk, and elsewhere scroll. @type {Record<string, number>} */
const TURNS_WHEN_FITTED = { ...TURNS, ArrowUp: -1, ArrowDown: 1 };

/** @param {{outline: Outline, format: string, setFormat: (name: string) => void, wanted: Leaf | null}} props */
export function Viewer({ outline, format, setFormat, wanted }) {
  const { turnTo } = useDesk();
  const [zoom, setZoom] = usePlace("zoom", 1);
  const [hasGuides, setGuides] = usePlace("guides", false);
  const [maze, setMaze] = useState(0);
  const [room, setRoom] = useState({ width: 0, height: 0 });
  const [rowsInSight, setRowsInSight] = useState("0,0");
  const desk = useRef(/** @type {HTMLElement | null} */ (null));
  const spreads = useMemo(() => spreadsOf(outline), [outline]);
  const layout = arrange(outline, room, zoom);
  const { columns, rowHeight } = layout;
  const place = useReadersPlace(desk, spreads, layout, zoom);

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) =>
      setRoom({ width: contentRect.width, height: contentRect.height }),
    );
    if (desk.current) observer.observe(desk.current);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(
    () => void (wanted && place.goTo(wanted)),
    [wanted, Boolean(outline.cover) && wanted?.part === "cover"],
  );
  function noteRowsInSight() {
    const row = (desk.current?.scrollTop ?? 0) / rowHeight;
    setRowsInSight(`${Math.floor(row + 0.05)},${Math.floor(row + room.height / rowHeight - 0.08)}`);
  }
  useLayoutEffect(noteRowsInSight);
  useEffect(() => {
    /** @param {KeyboardEvent} event */
    function turnByKey(event) {
      const target = /** @type {Element} */ (event.target);
      const by = (zoom === 1 && target.closest(".desk") ? TURNS_WHEN_FITTED : TURNS)[event.key];
      const isTaken = target.closest("input, textarea, select, dialog, [role=slider]") || event.altKey || event.metaKey;
      if (!by || isTaken || (event.key.startsWith("Page") && target.closest(".panel"))) return;
      event.preventDefault();
      place.turn(by);
    }
    addEventListener("keydown", turnByKey);
    return () => removeEventListener("keydown", turnByKey);
  });

  const [first, last] = rowsInSight.split(",").map(Number);
  const drawn = room.width ? [...spreads.keys()].slice(Math.max(0, first - 1) * columns, (last + 2) * columns) : [];
  /** The spread that is looked at comes first, and those out of sight last. @param {number} index */
  const rankOf = (index) => {
    const row = Math.floor(index / columns);
    return index === place.current ? 0 : row >= first && row <= last ? 1 : 2;
  };
  /** @param {Leaf} leaf */
  function enlarge(leaf) {
    setZoom(1);
    turnTo({ ...leaf });
  }
  const inSight = columns > 1 ? spreads.slice(first * columns, (last + 1) * columns).flat() : spreads[place.current];
  const mazesInSight = inSight.flatMap((leaf) =>
    leaf && leaf.part !== "cover" ? outline[leaf.part][leaf.number - 1].mazes : [],
  );
  function onScroll() {
    place.onScroll();
    noteRowsInSight();
  }

  return html`<${Toolbar} ...${{ outline, format, setFormat, zoom, setZoom, hasGuides, setGuides }} />
    <div class="turning">
      <div class="desk" ref=${desk} onScroll=${onScroll} tabindex="0" role="region" aria-label="The pages">
        <div class="pages" style=${layout.whole(spreads.length)}>
          ${drawn.map(
            (
              index,
            ) => html`<div key=${spreads[index].find(Boolean)?.part + String(spreads[index].find(Boolean)?.number)} class="spread ${outline.facing ? "facing" : ""}" style=${layout.cell(index)} aria-current=${zoom < 1 && index === place.current ? "true" : undefined}>
              ${spreads[index].map((leaf) =>
                leaf
                  ? html`<${Page} ...${{ leaf, outline, format, layout, hasGuides }} rank=${rankOf(index)} wanted=${zoom > 1 && wanted} onMaze=${setMaze} onEnlarge=${zoom < 1 && enlarge} />`
                  : html`<span />`,
              )}
            </div>`,
          )}
        </div>
      </div>
      <${IconButton} icon="back" class="turn square" label="Previous pages" data-repeats disabled=${!place.current} onClick=${() => place.turn(-1)} />
      <${IconButton} icon="next" class="turn square" label="Next pages" data-repeats disabled=${place.current === spreads.length - 1} onClick=${() => place.turn(1)} />
    </div>
    <${Curve} outline=${outline} inSight=${mazesInSight} />
    ${outline.mazes[maze - 1] && html`<${MazeDialog} key=${maze} outline=${outline} maze=${outline.mazes[maze - 1]} onClose=${() => setMaze(0)} />`}`;
}
