import { useLayoutEffect } from "../vendor/htm-preact.js";

/**
 * Keeps the caret of a text box by the same words when its text is changed by an undo or from elsewhere.
 * @param {{current: HTMLInputElement | HTMLTextAreaElement | null}} box @param {string} text that it is about to show
 */
export function useSteadyCaret({ current: box }, text) {
  const isReplaced = box && box === document.activeElement && box.value !== text;
  const caret = isReplaced ? followed(box.selectionEnd ?? 0, box.value, text) : null;
  useLayoutEffect(() => void (caret !== null && box?.setSelectionRange(caret, caret)));
}

/** Returns the place in the new text that matches one in the old. @param {number} caret @param {string} old @param {string} now */
function followed(caret, old, now) {
  if (now.startsWith(old.slice(0, caret))) return caret;
  if (now.endsWith(old.slice(caret)) && caret < old.length) return now.length - (old.length - caret);
  for (const reach of [80, 40, 20, 10, 5]) {
    const before = old.slice(Math.max(0, caret - reach), caret);
    const found = now.indexOf(before + old.slice(caret, caret + reach));
    if (found >= 0) return found + before.length;
  }
  return Math.min(caret, now.length);
}
