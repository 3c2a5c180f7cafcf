// Places in a config, and what an edit does there before the server has confirmed it.

/** @param {Value} data @param {Path} path @returns {Value} */
export function valueAt(data, path) {
  return (
    path.reduce((/** @type {Value} */ own, step) => (typeof own === "object" ? own?.[step] : undefined), data) ??
    undefined
  );
}

/** @param {Path} path @param {Path} start */
export const isWithin = (path, start) => start.every((step, place) => path[place] === step);

/** @param {Path} one @param {Path} other */
export const isSame = (one, other) => one.length === other.length && isWithin(one, other);

/** @param {Value} value @returns {Value[]} */
export const listed = (value) => (value === undefined ? [] : [value].flat());

/** @param {Value} value */
export const isOn = (value) => /^(true|yes|on|1)$/i.test(String(value));

/** @param {Value} one @param {Value} other @returns {Path | null} */
export function firstDifference(one, other) {
  if (JSON.stringify(one) === JSON.stringify(other)) return null;
  const areAlike = [one, other].every((own) => own && typeof own === "object") && one.length === other.length;
  for (const key of areAlike ? Object.keys({ ...one, ...other }) : []) {
    const within = firstDifference(one[key], other[key]);
    if (within) return [Array.isArray(one) ? Number(key) : key, ...within];
  }
  return [];
}

/** @param {Problem["fixes"][0]} fix @returns {Edit[]} */
export const editsFor = ({ changes }) =>
  changes.map(({ loc, value }) => ({ op: value === null ? "clear" : "set", path: loc, value }));

/** @param {Value} data @param {Edit} edit @returns {Value} */
export function withEdit(data, { op, path = [], value, place = 0, to = 0 }) {
  if (op === "text") return data;
  const old = listed(valueAt(data, path));
  const values = {
    set: () => value,
    remove: () => undefined,
    clear: () => undefined,
    insert: () => old.toSpliced(place, 0, value),
    copy: () => old.toSpliced(place, 0, old[place]),
    move: () => old.toSpliced(place, 1).toSpliced(to, 0, old[place]),
  };
  return withValue(data, path, values[op]());
}

/** @param {Value} holder @param {Path} path @param {Value} value @returns {Value} */
function withValue(holder, [step, ...rest], value) {
  const own = rest.length ? withValue(valueAt(holder, [step]), rest, value) : value;
  if (typeof step === "number") return listed(holder).toSpliced(step, 1, ...(own === undefined ? [] : [own]));
  const { [step]: _, ...others } = typeof holder === "object" ? (holder ?? {}) : {};
  return own === undefined ? others : { ...holder, [step]: own };
}
