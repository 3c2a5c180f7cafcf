// Where each page lies on the desk. Every spread has a cell of one size, so none need be drawn to find another.

const GAP = { across: 40, down: 48 };
const CAPTION = 28;
const BETWEEN_LOOSE_SHEETS = 0.04; // of a page's width
export const EDGE = 40;

/** A missing page is null. @param {Outline} outline @returns {(Leaf | null)[][]} */
export function spreadsOf(outline) {
  /** @type {(Leaf | null)[][]} */
  const spreads = outline.cover ? [[{ part: "cover", number: 1 }]] : [];
  for (const part of /** @type {const} */ (["main", "booklet"])) {
    const leaves = [
      ...(outline.facing && outline[part].length ? [null] : []),
      ...outline[part].map((_, place) => ({ part, number: place + 1 })),
    ];
    const isWide = (/** @type {Leaf | null | undefined} */ leaf) => leaf && outline[part][leaf.number - 1].isWide;
    for (let left = 0; left < leaves.length; left += 1) {
      if (isWide(leaves[left])) spreads.push([leaves[left]]);
      else if (isWide(leaves[left + 1])) spreads.push([leaves[left], null]);
      else spreads.push([leaves[left], leaves[++left] ?? null]);
    }
  }
  return spreads;
}

/** At a zoom of 1, one spread fills the room. @param {Outline} outline @param {{width: number, height: number}} room @param {number} zoom */
export function arrange({ sheet, facing }, room, zoom) {
  const across = (2 + (facing ? 0 : BETWEEN_LOOSE_SHEETS)) * sheet[0];
  const fit = Math.min((room.width - 2 * EDGE) / across, (room.height - EDGE - GAP.down) / sheet[1]);
  const scale = Math.max(0.02, fit * zoom);
  const [width, height] = [across * scale, sheet[1] * scale];
  const columns = zoom < 1 ? Math.max(1, Math.floor((room.width - 2 * EDGE + GAP.across) / (width + GAP.across))) : 1;
  const allColumns = columns * (width + GAP.across) - GAP.across;
  const left = Math.max(EDGE, (room.width - allColumns) / 2);
  const top = zoom === 1 ? Math.max(EDGE, (room.height - height - GAP.down / 2) / 2) : EDGE;
  const rowHeight = height + (zoom === 1 ? top + CAPTION : GAP.down);
  return {
    width,
    height,
    columns,
    rowHeight,
    pageWidth: sheet[0] * scale,
    /** @param {number} count */
    whole: (count) => ({
      width: allColumns + 2 * EDGE,
      height: Math.ceil(count / columns - 1) * rowHeight + Math.max(room.height, top + height + GAP.down),
    }),
    /** @param {number} place */
    cell: (place) => ({
      left: left + (place % columns) * (width + GAP.across),
      top: top + Math.floor(place / columns) * rowHeight,
      width,
      height,
    }),
  };
}
