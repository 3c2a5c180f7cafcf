const CONTROLS = ":is(button, input, select, textarea):enabled:not([hidden]), a[href], [tabindex]";
/** A button in one of these hands the focus back to where it was, or else to the pages. */
const NOTICES = ".banner, .toast";

/** When the focused control is removed or disabled, the focus goes to the nearest that is left, and not to the top. */
export function keepFocus() {
  /** The control and all that holds it, each with its siblings at that time. @type {Element[][]} */
  let nearby = [];
  addEventListener("focusin", ({ target }) => {
    if (isInANotice(target)) return void nearby.push([...document.querySelectorAll(".desk")]);
    nearby = [];
    for (let own = /** @type {Element | null} */ (target); own && own !== document.body; own = own.parentElement)
      nearby.push([own, own.nextElementSibling, own.previousElementSibling].filter((one) => one !== null));
  });
  // After a click on nothing, the focus is where the user has put it.
  addEventListener("pointerdown", ({ target }) => isInANotice(target) || nearby.splice(0));
  new MutationObserver(() => {
    const { activeElement, body } = document;
    if (!nearby.length || (activeElement !== body && !activeElement?.matches(":disabled"))) return;
    for (const own of [...nearby.flat(), body].filter((one) => one.isConnected)) {
      const control = own.matches(CONTROLS) ? own : own.querySelector(CONTROLS);
      if (control instanceof HTMLElement) control.focus({ preventScroll: true });
      if (control && document.activeElement === control) return;
    }
  }).observe(document.body, { childList: true, subtree: true, attributeFilter: ["disabled"] });
}

/** @param {EventTarget | null} target */
const isInANotice = (target) => target instanceof Element && Boolean(target.closest(NOTICES));
