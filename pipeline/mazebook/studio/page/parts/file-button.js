import { useDesk } from "../book/desk.js";
import { html, useRef } from "../vendor/htm-preact.js";

/** @type {Record<string, string>} */
const ENDINGS = {
  art: ".png,.jpg,.jpeg,.jfif,.heic,.heif,.avif,.webp,.tif,.tiff,.bmp,.gif,.svg",
  fonts: ".ttf,.otf,.ttc,.woff,.woff2",
  pages: ".pdf,.md",
  lists: ".txt,.csv,.tsv,.xlsx,.xlsm,.ods",
  earlier: ".json",
};

/**
 * Copies a file of the user's into the book's folder.
 * @param {{kinds: string[], onAdded: (added: Added) => void, children: unknown}} props and those of a button
 */
export function FileButton({ kinds, onAdded, children, ...others }) {
  const { addFile } = useDesk();
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  /** @param {Typing} event */
  async function take({ currentTarget }) {
    const added = currentTarget.files?.[0] && (await addFile(currentTarget.files[0]));
    currentTarget.value = "";
    if (added) onAdded(added);
  }
  return html`<button type="button" onClick=${() => input.current?.click()} ...${others}>${children}</button>
    <input type="file" hidden ref=${input} accept=${kinds.map((kind) => ENDINGS[kind]).join()} onChange=${take} />`;
}
