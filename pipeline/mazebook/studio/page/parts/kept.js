// State that outlasts a reload.
import { useEffect, useState } from "../vendor/htm-preact.js";

/**
 * Keeps a part of the user's place with this entry of the browser's history, so that each tab has its own.
 * @template T @param {string} key @param {T} first @returns {[T, (next: T) => void]}
 */
export function usePlace(key, first) {
  const [value, setValue] = useState(/** @type {T} */ (history.state?.[key] ?? first));
  useEffect(() => history.replaceState({ ...history.state, [key]: value }, ""), [value]);
  return [value, setValue];
}

/**
 * Keeps in the browser what was typed into a form that is no part of the book.
 * @template {object} T @param {string} key @param {T} first @returns {[T, (changes: Partial<T>) => void]}
 */
export function useStored(key, first) {
  const [value, setValue] = useState(() => ({ ...first, ...JSON.parse(localStorage.getItem(key) ?? "{}") }));
  /** @param {Partial<T>} changes */
  function change(changes) {
    localStorage.setItem(key, JSON.stringify({ ...value, ...changes }));
    setValue({ ...value, ...changes });
  }
  return [value, change];
}
