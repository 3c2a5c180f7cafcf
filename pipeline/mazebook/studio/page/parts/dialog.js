import { html, useLayoutEffect, useRef } from "../vendor/htm-preact.js";
import { IconButton } from "./icons.js";

/** @param {{title: string, kind?: string, isUnderItsOpener?: boolean, onClose: () => void, children: unknown}} props */
export function Dialog({ title, kind = "", isUnderItsOpener, onClose, children }) {
  const element = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => {
    const [dialog, opener] = [element.current, /** @type {HTMLElement | null} */ (document.activeElement)];
    dialog?.showModal();
    const anchor = isUnderItsOpener && opener?.getBoundingClientRect();
    if (dialog && anchor) {
      const left = Math.min(innerWidth - dialog.offsetWidth - 8, (anchor.left + anchor.right - dialog.offsetWidth) / 2);
      const isRoom = anchor.bottom + dialog.offsetHeight + 40 < innerHeight;
      const top = isRoom ? anchor.bottom + 24 : Math.max(8, anchor.top - dialog.offsetHeight - 12);
      dialog.style.margin = `${top}px 0 0 ${left}px`;
    }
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
