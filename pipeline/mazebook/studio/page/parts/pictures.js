// Pictures from the server, a few at a time: a browser has six connections, and an edit must never wait for one.
import { request } from "../server.js";
import { useLayoutEffect, useState } from "../vendor/htm-preact.js";

/** @typedef {{url?: string, notes?: Value, error?: string, route?: string}} Picture */
/** @typedef {{route: string, rank: number, deliver: (picture: Picture) => void}} Order */

const MOST_KEPT = 400;
/** The one used longest ago comes first. @type {Map<string, Picture>} */
const kept = new Map();

class Line {
  /** @type {Set<Order>} */
  waiting = new Set();
  #isServing = false;

  async serve() {
    if (this.#isServing) return;
    this.#isServing = true;
    await Promise.resolve(); // all that one render orders is ranked together
    while (this.waiting.size) {
      const order = [...this.waiting].reduce((first, other) => (other.rank < first.rank ? other : first));
      const picture = recall(order.route) ?? (await fetchPicture(order.route));
      if (this.waiting.delete(order)) order.deliver(picture);
    }
    this.#isServing = false;
  }
}

/** Each is drawn by a process of its own. */
const LINES = { pages: new Line(), mazes: new Line(), samples: new Line(), fronts: new Line() };

/** @param {string} route */
function recall(route) {
  const picture = kept.get(route);
  if (picture && kept.delete(route)) kept.set(route, picture);
  return picture;
}

/** @param {string} route @returns {Promise<Picture>} */
async function fetchPicture(route) {
  try {
    const { blob, headers } = await request("GET", route);
    const picture = { route, url: URL.createObjectURL(blob), notes: JSON.parse(headers.get("x-notes") ?? "{}") };
    kept.set(route, picture);
    for (const [oldest, { url = "" }] of [...kept].slice(0, -MOST_KEPT)) {
      kept.delete(oldest);
      URL.revokeObjectURL(url);
    }
    return picture;
  } catch (error) {
    return { route, error: /** @type {Error} */ (error).message };
  }
}

/**
 * The last picture stays until the next has come. The lowest rank is fetched first.
 * @param {keyof typeof LINES} line @param {string | null} route
 */
export function usePicture(line, route, rank = 0) {
  const [picture, setPicture] = useState(() => recall(route ?? "") ?? {});
  useLayoutEffect(() => {
    if (!route) return;
    const known = recall(route);
    if (known) return setPicture(known);
    /** @type {Order} */
    const order = { route, rank, deliver: (next) => setPicture((last) => ({ ...last, error: "", ...next })) };
    LINES[line].waiting.add(order);
    LINES[line].serve();
    return () => LINES[line].waiting.delete(order);
  }, [route, rank]);
  return picture;
}

/** In steps, so that a window that is resized a little asks for nothing new. @param {number} cssPixels */
export const sharpWidth = (cssPixels) =>
  Math.min(6000, Math.ceil(2 ** (Math.ceil(Math.log2(Math.max(64, cssPixels * devicePixelRatio)) * 4) / 4)));
