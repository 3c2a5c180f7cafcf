import { html, useLayoutEffect, useRef } from "../vendor/htm-preact.js";
import { IconButton } from "./icons.js";

/** @param {{title: string, kind?: string, onClose: () => void, children: unknown}} props */
export function Dialog({ title, kind = "", onClose, children }) {
  const element = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => {
    const [dialog, opener] = [element.current, /** @type {HTMLElement | null} */ (document.activeElement)];
    dialog?.showModal();
    return () => {
      dialog?.close();
      opener?.focus();
    };
  }, []);
  /** @param {MouseEvent} event */
  const closeOnBackdrop = (event) => event.target === element.current && onClose();
  return html`<dialog ref=${element} class=${kind} aria-label=${title} oncancel=${onClose} onMouseDown=${closeOnBackdrop}>
    <div class="sheet">
      <header><h2>${title}</h2><${IconButton} icon="close" label="Close" onClick=${onClose} /></header>
      ${children}
    </div>
  </dialog>`;
}
