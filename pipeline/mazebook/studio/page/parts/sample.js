import { useDesk } from "../book/desk.js";
import { isFile } from "../book/names.js";
import { withQuery } from "../server.js";
import { html, useEffect, useRef, useState } from "../vendor/htm-preact.js";
import { sharpWidth, usePicture } from "./pictures.js";

/**
 * A small picture of a choice, fetched once it is in sight. What is not in the catalogue is shown as its text.
 * @param {{kind: string, name: string, size?: number}} props
 */
export function Sample({ kind, name, size = 150 }) {
  const { book, state, forms, folder } = useDesk();
  const element = useRef(/** @type {Element | null} */ (null));
  const [isInSight, setInSight] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => setInSight(entries.some((own) => own.isIntersecting)));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  const isListed = [...(forms.catalogue[kind] ?? []).map((own) => own.name), ...(folder.files[kind] ?? [])].includes(
    name,
  );
  const isImage = folder.files.art.includes(name);
  const query = { name, width: sharpWidth(size) };
  const route =
    kind === "cover"
      ? state.view?.outline.cover && withQuery(`${book.route}/covers`, { ...query, view: state.view.id })
      : withQuery(`samples/${isImage ? "file" : kind}`, query);
  const { url } = usePicture("samples", (isInSight && (isListed || isImage) && route) || null);
  const letters = isFile(name) || name === "none" ? "" : [...name].slice(0, 2).join("");
  return html`<span class="sample" data-kind=${kind} ref=${element} aria-hidden="true">
    ${isListed || isImage ? url && html`<img src=${url} alt="" draggable=${false} />` : letters}
  </span>`;
}
