// Controls that are typed in.
import { useDesk } from "../book/desk.js";
import { asSentence, spelled } from "../book/names.js";
import { listed } from "../book/paths.js";
import { useSteadyCaret } from "../parts/caret.js";
import { html, useRef, useState } from "../vendor/htm-preact.js";

/**
 * Shows what was typed for as long as the user types, though the file may hold it in a tidier form.
 * @param {{text: string, onText: (text: string) => void, lines?: number}} props and those of an input
 */
export function TextBox({ text, onText, lines, ...others }) {
  const { upheavals } = useDesk().book;
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  const [box, last] = [useRef(/** @type {HTMLInputElement | null} */ (null)), useRef({ text, upheavals })];
  const isOverruled = upheavals !== last.current.upheavals && text !== last.current.text;
  if (isOverruled || upheavals === last.current.upheavals) last.current = { text, upheavals };
  if (isOverruled) setTyped(null);
  const value = isOverruled ? text : (typed ?? text);
  useSteadyCaret(box, value);
  /** @param {Typing} event */
  function onInput({ currentTarget }) {
    last.current.upheavals = upheavals;
    setTyped(currentTarget.value);
    onText(currentTarget.value);
  }
  const props = {
    ref: box,
    "data-in-book": true,
    value,
    onInput,
    onBlur: () => setTyped(null),
    dir: "auto",
    autocomplete: "off",
    ...others,
  };
  if (!lines) return html`<input type="text" ...${props} />`;
  return html`<textarea rows=${Math.min(12, Math.max(lines, value.split("\n").length))} ...${props} />`;
}

/** @param {Control} props */
export function Typed({ field, value, usual, attributes, change }) {
  const lines = field.kind === "long" ? 4 : field.many || String(value).includes("\n") ? 2 : 0;
  /** @param {string} text */
  function onText(text) {
    const entries = field.many ? text.split("\n").filter((line) => line.trim()) : [text];
    change(text.trim() ? (entries.length > 1 ? entries : entries[0]) : undefined, { isTyped: true });
  }
  return html`<${TextBox}
    text=${field.many ? listed(value).map(spelled).join("\n") : spelled(value)}
    onText=${onText}
    lines=${lines}
    placeholder=${field.example ?? asSentence(spelled(usual))}
    inputmode=${field.kind === "number" && !field.many ? "decimal" : undefined}
    ...${attributes}
  />`;
}

/** @param {Control} props */
export function Seed(props) {
  const renew = () => props.change(crypto.randomUUID().slice(0, 8));
  return html`<div class="row"><${Typed} ...${props} /><button onClick=${renew}>New mazes</button></div>`;
}
