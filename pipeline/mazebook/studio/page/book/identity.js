import { useRef } from "../vendor/htm-preact.js";

let lastId = 0;

/**
 * Returns an id for each entry of a list. An entry keeps its id while the list is changed, here or elsewhere, so that
 * its card stays open and what is typed into it goes to the same entry.
 * @param {Value[]} entries @returns {number[]}
 */
export function useIds(entries) {
  const last = useRef({ contents: /** @type {string[][]} */ ([]), ids: /** @type {number[]} */ ([]) });
  const [before, contents] = [last.current, entries.map(partsOf)];
  if (String(before.contents) === String(contents) && before.ids.length === contents.length) return before.ids;
  const isAsLong = before.ids.length === contents.length;
  const holders = Map.groupBy(before.contents.flat(), String);
  const pairs = before.contents.flatMap((old, was) =>
    contents.map((own, now) => ({ was, now, likeness: likeness(old, own, holders), distance: Math.abs(was - now) })),
  );
  /** @type {number[]} */
  const ids = [];
  for (const { was, now, likeness, distance } of pairs.sort(
    (a, b) => b.likeness - a.likeness || a.distance - b.distance,
  ))
    if (!ids[now] && !ids.includes(before.ids[was]) && (likeness >= 0.25 || (isAsLong && !distance)))
      ids[now] = before.ids[was];
  last.current = { contents, ids: contents.map((_, place) => ids[place] ?? ++lastId) };
  return last.current.ids;
}

/** @param {Value} entry */
const partsOf = (entry) =>
  typeof entry === "object" && entry ? Object.entries(entry).map((pair) => JSON.stringify(pair)) : [String(entry)];

/**
 * Returns the share of their settings that two entries have in common. A rare one says more, and a name most.
 * @param {string[]} one @param {string[]} other @param {Map<string, string[]>} holders
 */
function likeness(one, other, holders) {
  const weightOf = (/** @type {string[]} */ parts) =>
    parts.reduce((sum, part) => sum + 1 / (holders.get(part)?.length ?? 1), 0);
  const [shared, either] = [one.filter((part) => other.includes(part)), [...new Set([...one, ...other])]];
  const share = either.length ? weightOf(shared) / weightOf(either) : 1;
  return share + Number(shared.some((part) => /^\["(name|title)",/.test(part)));
}
