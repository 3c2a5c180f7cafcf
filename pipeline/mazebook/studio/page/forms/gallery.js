// All that a picker offers, with search.
import { fileName, isFile, spoken } from "../book/names.js";
import { Dialog } from "../parts/dialog.js";
import { FileButton } from "../parts/file-button.js";
import { Sample } from "../parts/sample.js";
import { html, useState } from "../vendor/htm-preact.js";

/** @param {Field} field @param {import("../book/desk.js").Desk} desk @returns {Choice[]} */
export function choicesFor(field, { forms, folder }) {
  const kind = String(field.from);
  const own = folder.files[field.files ? "art" : kind] ?? [];
  const isFilled = field.key[0] === "illustration";
  return [
    ...(field.none ? [{ name: "none", title: field.none }] : []),
    ...(kind === "art" ? [] : own).filter((name) => !folder.designs[name]).map((name) => ({ name, group: "your own" })),
    ...forms.catalogue[kind].filter((choice) => choice.suitsAMaze || !isFilled),
  ];
}

/** @param {Choice} choice */
const titleOf = ({ name, title }) => title ?? (isFile(name) ? fileName(name) : spoken(name));

/**
 * `plain` are the choices that have no picture.
 * @param {{id?: string, kind: string, choices: Choice[], plain?: Choice[], chosen: string, onChoose: (name: string) => void, withSummaries?: boolean}} props
 */
export function Tiles({ id, kind, choices, plain = [], chosen, onChoose, withSummaries }) {
  /** @param {Choice} choice */
  const pressing = ({ name, summary }) => ({
    key: name,
    title: summary,
    "aria-pressed": String(name === chosen),
    onClick: () => onChoose(name),
  });
  return html`${plain.length > 0 && html`<div class="pills">${plain.map((choice) => html`<button ...${pressing(choice)}>${titleOf(choice)}</button>`)}</div>`}
    <div class="tiles" data-kind=${kind}>
      ${choices.map(
        (choice, place) => html`<button class="tile" id=${place ? undefined : id} ...${pressing(choice)}>
          <${Sample} kind=${kind} name=${choice.name} size=${withSummaries ? 170 : 110} />
          <span>${titleOf(choice)}</span>${withSummaries && html`<small>${choice.summary}</small>`}
        </button>`,
      )}
    </div>`;
}

/** @param {{field: Field, choices: Choice[], chosen: string, onChoose: (entry: Value) => void, onClose: () => void}} props */
export function Gallery({ field, choices, chosen, onChoose, onClose }) {
  const [search, setSearch] = useState("");
  const words = search.toLowerCase().split(/\s+/);
  const found = choices.filter((choice) => {
    const about = [choice.name, titleOf(choice), choice.summary, choice.group, choice.words].join(" ").toLowerCase();
    return words.every((word) => about.includes(word));
  });
  const groups = Map.groupBy(found, (choice) => (choice.name === "none" ? "none" : (choice.group ?? "")));
  const choose = (/** @type {string} */ name) =>
    onChoose(name === "word" && field.from === "rule" ? { word: "MAZE" } : name);
  const isEmoji = field.files && /^\p{Extended_Pictographic}/u.test(search);
  return html`<${Dialog} title=${field.label} kind="gallery" onClose=${onClose}>
    <div class="row tools">
      <input type="search" aria-label="Search" placeholder="Search" autofocus value=${search} onInput=${(/** @type {Typing} */ event) => setSearch(event.currentTarget.value)} />
      ${isEmoji && html`<button onClick=${() => onChoose(search.trim())}>Use this emoji</button>`}
      ${field.letters && html`<button onClick=${() => onChoose({ text: "ABC" })}>Letters…</button>`}
      ${field.files && html`<${FileButton} kinds=${["art"]} onAdded=${(/** @type {Added} */ { name }) => onChoose(name)}>Your own image…<//>`}
    </div>
    <div class="scrolls">
      ${[...groups].map(
        ([group, own]) => html`<section key=${group}>
          ${group && group !== "none" && html`<h3>${spoken(group)}</h3>`}
          <${Tiles}
            kind=${field.from}
            choices=${group === "none" ? [] : own}
            plain=${group === "none" ? own : []}
            chosen=${chosen}
            onChoose=${choose}
            withSummaries=${own.some((choice) => choice.summary)}
          />
        </section>`,
      )}
      ${!found.length && html`<p class="empty">Nothing here matches “${search}”. Try another word${field.files ? ", an emoji, or an image of your own" : ""}.</p>`}
    </div>
  <//>`;
}
