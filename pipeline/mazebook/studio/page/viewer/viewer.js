import { useDesk } from "../book/desk.js";
import { html, useLayoutEffect, useMemo, useRef, useState } from "../vendor/htm-preact.js";
import { Curve } from "./curve.js";
import { MazeDialog } from "./maze-dialog.js";
import { Page } from "./page.js";
import { arrange, spreadsOf } from "./spreads.js";
import { Toolbar } from "./toolbar.js";

/** @param {{outline: Outline, format: string, setFormat: (name: string) => void, wanted: Leaf | null}} props */
export function Viewer({ outline, format, setFormat, wanted }) {
  const { turnTo } = useDesk();
  const [zoom, setZoom] = useState(1);
  const [hasGuides, setGuides] = useState(false);
  const [maze, setMaze] = useState(0);
  const [room, setRoom] = useState({ width: 0, height: 0 });
  const [, setScrolled] = useState("");
  const desk = useRef(/** @type {HTMLElement | null} */ (null));
  /** The spread at the top, with a fraction. It stays there through a zoom or a resize. */
  const position = useRef(0);
  const spreads = useMemo(() => spreadsOf(outline), [outline]);
  const layout = arrange(outline, room, zoom);
  const { columns, rowHeight } = layout;

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) =>
      setRoom({ width: contentRect.width, height: contentRect.height }),
    );
    if (desk.current) observer.observe(desk.current);
    return () => observer.disconnect();
  }, []);
  function scrollToPosition() {
    const top = (columns > 1 ? Math.floor(position.current / columns) : position.current) * rowHeight;
    desk.current?.scrollTo({ top, left: (desk.current.scrollWidth - room.width) / 2 });
  }
  useLayoutEffect(scrollToPosition, [rowHeight, columns]);
  useLayoutEffect(() => {
    const place = spreads.findIndex((spread) =>
      spread.some((leaf) => leaf && leaf.part === wanted?.part && leaf.number === wanted.number),
    );
    if (place < 0) return;
    position.current = place;
    setScrolled(`to ${place}`);
    scrollToPosition();
  }, [wanted, Boolean(outline.cover) && wanted?.part === "cover"]);

  const rowsOf = (/** @type {number} */ row) => [
    Math.floor(row + 0.05),
    Math.floor(row + room.height / rowHeight - 0.08),
    Math.round(row),
  ];
  function onScroll() {
    const row = (desk.current?.scrollTop ?? 0) / rowHeight;
    position.current = row * columns;
    setScrolled(rowsOf(row).join());
  }
  const [first, last, nearest] = rowsOf(Math.min(position.current, spreads.length - 1) / columns);
  const drawn = room.width ? [...spreads.keys()].slice(Math.max(0, first - 1) * columns, (last + 2) * columns) : [];
  /** The spread that is looked at comes first, and those out of sight last. @param {number} place */
  const rankOf = (place) => {
    const row = Math.floor(place / columns);
    return row === nearest ? 0 : row >= first && row <= last ? 1 : 2;
  };
  /** @param {Leaf} leaf */
  function enlarge(leaf) {
    setZoom(1);
    turnTo({ ...leaf });
  }
  const inSight = spreads.slice(nearest * columns, (columns > 1 ? last + 1 : nearest + 1) * columns).flat();
  const mazesInSight = inSight.flatMap((leaf) =>
    leaf && leaf.part !== "cover" ? outline[leaf.part][leaf.number - 1].mazes : [],
  );

  return html`<${Toolbar} ...${{ outline, format, setFormat, zoom, setZoom, hasGuides, setGuides }} />
    <div class="desk" ref=${desk} onScroll=${onScroll} tabindex="0" role="region" aria-label="The pages">
      <div class="pages" style=${layout.whole(spreads.length)}>
        ${drawn.map(
          (
            place,
          ) => html`<div key=${spreads[place].find(Boolean)?.part + String(spreads[place].find(Boolean)?.number)} class="spread ${outline.facing ? "facing" : ""}" style=${layout.cell(place)}>
            ${spreads[place].map((leaf) =>
              leaf
                ? html`<${Page} ...${{ leaf, outline, format, layout, hasGuides }} rank=${rankOf(place)} onMaze=${setMaze} onEnlarge=${zoom < 1 && enlarge} />`
                : html`<span />`,
            )}
          </div>`,
        )}
      </div>
    </div>
    <${Curve} outline=${outline} inSight=${mazesInSight} />
    ${outline.mazes[maze - 1] && html`<${MazeDialog} key=${maze} outline=${outline} maze=${outline.mazes[maze - 1]} onClose=${() => setMaze(0)} />`}`;
}
