// The reader's place on the desk. It is a page and a point of its spread, so it outlasts a zoom, a resize and a reload.
import { usePlace } from "../parts/kept.js";
import { useLayoutEffect, useRef } from "../vendor/htm-preact.js";

/** @typedef {{leaf: Leaf | null, x: number, y: number}} Place `x` and `y` are shares of the spread */

/** @param {(Leaf | null)[][]} spreads @param {Leaf | null} wanted */
const indexOf = (spreads, wanted) =>
  spreads.findIndex((spread) =>
    spread.some((leaf) => leaf && leaf.part === wanted?.part && leaf.number === wanted.number),
  );

/**
 * @param {{current: HTMLElement | null}} desk @param {(Leaf | null)[][]} spreads
 * @param {ReturnType<typeof import("./spreads.js").arrange>} layout @param {number} zoom
 */
export function useReadersPlace(desk, spreads, layout, zoom) {
  const [kept, keep] = usePlace("leaf", /** @type {Leaf | null} */ (null));
  const place = useRef(/** @type {Place} */ ({ leaf: kept, x: 0.5, y: 0 }));
  /** A scroll to here was the page's own, and not the reader's. */
  const ownScroll = useRef("");
  const scrollOf = (/** @type {HTMLElement} */ { scrollLeft, scrollTop }) => `${scrollLeft} ${scrollTop}`;
  const found = indexOf(spreads, place.current.leaf);
  const current = found >= 0 ? found : place.current.leaf?.part === "main" ? spreads.length - 1 : 0;

  /** @param {number} index @param {boolean} [isTurning] among thumbnails, scrolls only as far as it must */
  function show(index, isTurning) {
    if (!desk.current) return;
    const [{ clientWidth, clientHeight, scrollTop }, cell, { x, y }] = [
      desk.current,
      layout.cell(index),
      place.current,
    ];
    const rowTop = Math.floor(index / layout.columns) * layout.rowHeight;
    const inSight = Math.min(rowTop, Math.max(scrollTop, rowTop + layout.rowHeight - clientHeight));
    const enlarged = Math.max(rowTop, cell.top + y * cell.height - clientHeight / 2);
    const top = zoom > 1 ? enlarged : zoom < 1 && isTurning ? inSight : rowTop;
    desk.current.scrollTo({ top, left: cell.left + x * cell.width - clientWidth / 2 });
    ownScroll.current = scrollOf(desk.current);
  }
  useLayoutEffect(() => show(current), [layout.rowHeight, layout.columns, spreads.length]);

  /** @param {Leaf} leaf @param {boolean} [isWhole] the reader asked for its spread, and not for this page of it */
  function goTo(leaf, isWhole) {
    const index = indexOf(spreads, leaf);
    if (index < 0) return;
    const side = spreads[index].findIndex((own) => own?.number === leaf.number);
    place.current = { leaf, x: isWhole ? 0 : (side + 0.5) / spreads[index].length, y: 0 };
    keep({ part: leaf.part, number: leaf.number });
    show(index, true);
  }

  function onScroll() {
    if (!desk.current || scrollOf(desk.current) === ownScroll.current) return;
    ownScroll.current = "";
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = desk.current;
    const [middle, own] = [scrollTop + clientHeight / 2, layout.cell(current)];
    if (zoom < 1 && own.top + own.height / 2 > scrollTop && own.top + own.height / 2 < scrollTop + clientHeight) return;
    const row = zoom < 1 ? Math.round(scrollTop / layout.rowHeight) : Math.floor(middle / layout.rowHeight);
    const index = Math.min(spreads.length - 1, row * layout.columns);
    const [cell, leaf] = [layout.cell(index), spreads[index].find(Boolean) ?? null];
    const point = { x: (scrollLeft + clientWidth / 2 - cell.left) / cell.width, y: (middle - cell.top) / cell.height };
    place.current = { leaf, ...(zoom > 1 ? point : { x: 0.5, y: 0 }) };
    if (index !== current) keep(leaf);
  }

  /** @param {number} by spreads */
  function turn(by) {
    const leaf =
      spreads[
        indexOf(spreads, place.current.leaf) < 0 ? current + by : indexOf(spreads, place.current.leaf) + by
      ]?.find(Boolean);
    if (leaf) goTo(leaf, true);
  }
  return { current, goTo, turn, onScroll };
}
