// Files that are dropped onto the page, and what to do with each.
import { useDesk } from "../book/desk.js";
import { fileName } from "../book/names.js";
import { appending } from "../forms/lists.js";
import { setFont } from "../panels/settings.js";
import { Dialog } from "../parts/dialog.js";
import { Sample } from "../parts/sample.js";
import { html, useEffect, useState } from "../vendor/htm-preact.js";

/** @param {{added: Added | null, onAdded: (added: Added | null) => void}} props */
export function Dropping({ added, onAdded }) {
  const { addFile, say } = useDesk();
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    /** @param {DragEvent} event */
    async function follow(event) {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setOver(event.type === "dragover" || (event.type === "dragleave" && !!event.relatedTarget));
      const all = event.type === "drop" ? await Promise.all([...event.dataTransfer.files].map(addFile)) : [];
      if (all.length === 1) onAdded(all[0]);
      else if (all.length && all.every(Boolean))
        say(`${all.length} files were copied in. Choose them wherever a file is asked for.`);
    }
    const listening = new AbortController();
    for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"]))
      addEventListener(type, follow, listening);
    return () => listening.abort();
  }, []);
  return html`${isOver && html`<div class="drop-zone"><p>Drop an image, a font, a page or a list of names</p></div>`}
    ${added && html`<${Uses} added=${added} onClose=${() => onAdded(null)} />`}`;
}

/** @param {{added: Added, onClose: () => void}} props */
function Uses({ added: { kind, name }, onClose }) {
  const desk = useDesk();
  const { book, data, seek } = desk;
  /** @param {Path} path @param {Value} value */
  const setting = (path, value) => () => {
    book.edit([{ op: "set", path, value }]);
    seek({ path, line: null });
  };
  /** @param {string} key @param {Value} value */
  const adding = (key, value) => () => {
    book.edit(appending(data, [key], value));
    seek({ path: [key, book.data[key].length - 1], line: null });
  };
  /** @param {string} use */
  const asFont = (use) => () => setFont(desk, name, use);
  const page = { [name.endsWith(".md") ? "markdown" : "file"]: name };
  const asPage = {
    "A page before the mazes": adding("front_matter", page),
    "A page at the end": adding("back_matter", page),
  };
  /** @type {Record<string, Record<string, () => void | Promise<void>>>} */
  const uses = {
    art: {
      "The hero's face": setting(["hero"], { name: data?.hero?.name, photo: name }),
      "The logo": setting(["logo"], name),
      "The front of the cover": setting(["cover", "image"], name),
      "A maze in its shape": adding("batches", { grid: "square", shape: name, size: "24x28" }),
      "A maze that fills the picture": adding("batches", { grid: "contour", illustration: name, size: "24x28" }),
      ...asPage,
    },
    fonts: { "All text": asFont("text"), Headings: asFont("headings"), "The cover's title": asFont("cover") },
    pages: asPage,
    earlier: {
      "An earlier book, whose mazes are not to be repeated": setting(["avoid"], [data?.avoid ?? [], name].flat()),
    },
  };
  /** @param {() => void | Promise<void>} act */
  function choose(act) {
    onClose();
    act();
  }
  return html`<${Dialog} title="Use “${fileName(name)}” for…" kind="uses" onClose=${onClose}>
    <div class="scrolls">
      ${kind === "art" && html`<${Sample} kind="file" name=${name} size=${160} />`}
      ${Object.entries(data ? uses[kind] : {}).map(([label, act]) => html`<button onClick=${() => choose(act)}>${label}</button>`)}
      <button class="quiet" onClick=${onClose}>Keep it for later</button>
    </div>
  <//>`;
}
