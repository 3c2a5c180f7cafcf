/**
 * Many people click twice on anything. The second click would fall on what the first has put there, such as the next
 * batch's bin or a Cancel button. So it counts only on a button that is made for repeating.
 */
export function ignoreSecondClicks() {
  /** @param {MouseEvent} event */
  function ignore(event) {
    const control = /** @type {Element} */ (event.target).closest("button, a, dialog, input, textarea");
    const isTyped = control?.matches("textarea, input:not([type=checkbox])");
    if (event.detail < 2 || !control || isTyped || control.hasAttribute("data-repeats")) return;
    event.stopPropagation();
    if (event.type === "click") event.preventDefault();
  }
  for (const type of /** @type {const} */ (["mousedown", "click"])) addEventListener(type, ignore, { capture: true });
}
