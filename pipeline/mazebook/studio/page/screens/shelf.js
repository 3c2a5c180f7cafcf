// The folder's books by their covers, and the bin.
import { addressOf, routeOf } from "../book/names.js";
import { Dialog } from "../parts/dialog.js";
import { IconButton } from "../parts/icons.js";
import { usePicture } from "../parts/pictures.js";
import { withQuery } from "../server.js";
import { html, useEffect, useRef, useState } from "../vendor/htm-preact.js";

/** @param {ShelvedBook} book */
const volumeOf = ({ volume }) => (/^\d+$/.test(volume) ? `Volume ${volume}` : volume);

/** @param {ShelvedBook} book */
const labelOf = (book) => [book.title || book.name, volumeOf(book)].filter(Boolean).join(", ");

/** Tells a book from the others with its title. @param {ShelvedBook} book @param {ShelvedBook[]} books */
function captionOf(book, books) {
  const others = books.filter((own) => own !== book && own.title === book.title);
  if (!book.title || others.some(({ volume }) => volume === book.volume)) return `${volumeOf(book)} ${book.name}`;
  return volumeOf(book) || (others.length ? "Volume 1" : "");
}

/** @param {{folder: Folder, change: Change}} props */
export function Shelf({ folder: { books, bin }, change: ask }) {
  const [changed, setChanged] = useState("");
  const link = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => link.current?.focus(), [changed, books.some((book) => book.name === changed)]);
  /** The focus goes to the book that was renamed, copied or put back. @type {Change} */
  const change = async (...order) => setChanged((await ask(...order))?.name ?? "");
  const [renamed, setRenamed] = useState(/** @type {ShelvedBook | null} */ (null));
  if (!books.length && !bin.length) return null;
  return html`<h2>Your books</h2>
    <ul class="shelf">
      ${books.map(
        (book) => html`<li key=${book.name}>
          <a href=${addressOf(book.name)} title=${book.name} ref=${book.name === changed ? link : undefined}>
            <${Front} book=${book} />
            <strong dir="auto">${book.title || "Untitled"}</strong><small>${captionOf(book, books)}</small>
          </a>
          <div class="row">
            <${IconButton} icon="pencil" label="Rename ${labelOf(book)}" onClick=${() => setRenamed(book)} />
            <${IconButton} icon="copy" label="Copy ${labelOf(book)}" onClick=${() => change("POST", `${routeOf(book.name)}/copy`)} />
            <${IconButton} icon="bin" label="Put ${labelOf(book)} in the bin" onClick=${() => change("DELETE", routeOf(book.name))} />
          </div>
        </li>`,
      )}
    </ul>
    ${
      bin.length > 0 &&
      html`<section class="bin" aria-label="Bin">
        <h3>In the bin</h3>
        <ul>
          ${bin.map(
            (book) => html`<li key=${book.id} class="row">
              <span dir="auto">${labelOf(book)}</span>
              <button class="link" aria-label="Put back ${labelOf(book)}" onClick=${() => change("POST", `bin/${book.id}`)}>Put back</button>
            </li>`,
          )}
        </ul>
      </section>`
    }
    ${renamed && html`<${Renaming} book=${renamed} change=${change} onClose=${() => setRenamed(null)} />`}`;
}

/** @param {{book: ShelvedBook}} props */
function Front({ book: { name, saved, volume } }) {
  const { url, error } = usePicture("fronts", withQuery(`${routeOf(name)}/front`, { saved }));
  return html`<span class="front">
    ${error ? html`<span class="blank">Open it to mend an error</span>` : url ? html`<img src=${url} alt="" />` : html`<span class="blank" />`}
    ${/^\d+$/.test(volume) && html`<b aria-hidden="true">${volume}</b>`}
  </span>`;
}

/** @param {{book: ShelvedBook, change: Change, onClose: () => void}} props */
function Renaming({ book, change, onClose }) {
  const [title, setTitle] = useState(book.typedTitle);
  /** @param {Event} event */
  function rename(event) {
    event.preventDefault();
    onClose();
    change("POST", `${routeOf(book.name)}/name`, { title });
  }
  return html`<${Dialog} title="Rename the book" kind="uses" onClose=${onClose}>
    <form class="scrolls" onSubmit=${rename}>
      <label class="field">Title<input type="text" dir="auto" autofocus value=${title} onInput=${(/** @type {Typing} */ event) => setTitle(event.currentTarget.value)} /></label>
      <p class="lead">Its files are named after it. Its mazes stay the same.</p>
      <button class="primary" disabled=${!title.trim()}>Rename</button>
    </form>
  <//>`;
}
