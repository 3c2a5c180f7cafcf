// Choosing from pictures.
import { useDesk } from "../book/desk.js";
import { asSentence, fileName, isFile, spelled, spoken } from "../book/names.js";
import { isOn, listed } from "../book/paths.js";
import { Icon, IconButton } from "../parts/icons.js";
import { Sample } from "../parts/sample.js";
import { html, useState } from "../vendor/htm-preact.js";
import { isYesOrNo } from "./choices.js";
import { Details, nameOf } from "./details.js";
import { choicesFor, Gallery, Tiles } from "./gallery.js";
import { Typed } from "./typed.js";

/** A few choices, all in sight. A field with an example also takes a value of one's own. @param {Control} props */
export function FewTiles(props) {
  const { field, value, usual, attributes, change } = props;
  const given = value ?? usual;
  const chosen = isYesOrNo(given) ? String(isOn(given)) : spelled(given);
  const choices = useDesk().forms.catalogue[String(field.from)];
  const typed = { ...attributes, "aria-label": field.example };
  return html`<${Tiles} id=${field.example ? undefined : attributes.id} kind=${field.from} ...${{ choices, chosen }} onChoose=${(/** @type {string} */ name) => change(name)} />
    ${field.example && html`<${Typed} ...${props} attributes=${typed} />`}`;
}

/** @param {Control} props */
export function Picker({ field, value, usual, attributes, change, isRoomy }) {
  const desk = useDesk();
  const [openAt, setOpenAt] = useState(-1);
  const kind = String(field.from);
  const entries = listed(value);
  const isInherited = usual !== field.usual;
  const fallback = isInherited || desk.forms.catalogue[kind].some(({ name }) => name === usual) || usual === "none";
  const choices = choicesFor(field, desk);
  /** @param {Value} entry */
  const labelOf = (entry) => {
    const name = nameOf(entry);
    return name === "none"
      ? (field.none ?? "None")
      : isFile(name)
        ? fileName(name)
        : entry.text
          ? "Letters"
          : (choices.find((own) => own.name === name)?.title ?? spoken(name));
  };

  // The library has too many pictures to lay out in a panel.
  if (isRoomy && kind !== "picture") {
    const named = nameOf(value ?? (fallback ? usual : ""));
    const chosen = desk.folder.designs[named]?.base ?? named;
    const automatic = fallback ? [] : [{ name: "", title: "Automatic", summary: asSentence(usual) }];
    return html`<${Tiles}
      id=${attributes.id}
      kind=${kind}
      choices=${choices.filter(({ name }) => name !== "none")}
      plain=${[...automatic, ...choices.filter(({ name }) => name === "none")]}
      chosen=${chosen}
      onChoose=${(/** @type {string} */ name) => change(name || undefined)}
    />
    <p class="lead">${choices.find(({ name }) => name === chosen)?.summary}</p>`;
  }

  /** @param {number} place @param {Value} entry @param {{isTyped?: boolean}} [how] */
  function put(place, entry, how) {
    const all = entries.toSpliced(place, 1, ...listed(entry));
    change(all.length > 1 ? all : all[0], how);
  }
  /** @param {Value} entry @param {number} place */
  const chip = (entry, place) => html`<div class="chip">
    <div class="row">
      <button class="chosen" onClick=${() => setOpenAt(place)} aria-haspopup="dialog" ...${place ? {} : attributes}>
        <${Sample} key=${nameOf(entry)} kind=${kind} name=${nameOf(entry)} size=${40} /><span>${labelOf(entry)}</span><${Icon} name="down" />
      </button>
      <${IconButton} icon="close" label="Remove ${labelOf(entry)}" onClick=${() => put(place, undefined)} />
    </div>
    <${Details} field=${field} entry=${entry} onChange=${(/** @type {Value} */ own, isTyped = false) => put(place, own, { isTyped })} />
  </div>`;
  /** @param {Value} entry */
  function choose(entry) {
    put(openAt, entry);
    setOpenAt(-1);
  }
  const unset = html`<div class="chip"><div class="row">
    <button class="chosen unset" onClick=${() => setOpenAt(0)} aria-haspopup="dialog" ...${attributes}>
      <span>${fallback ? listed(usual).map(labelOf).join(", ") : asSentence(usual)}</span><${Icon} name="down" />
    </button>
  </div></div>`;
  return html`${entries.length ? entries.map(chip) : unset}
    ${field.many && entries.length > 0 && html`<button class="link add" onClick=${() => setOpenAt(entries.length)}>Add another, to take turns</button>`}
    ${openAt >= 0 && html`<${Gallery} field=${field} choices=${choices} chosen=${nameOf(entries[openAt] ?? "")} onChoose=${choose} onClose=${() => setOpenAt(-1)} />`}`;
}
