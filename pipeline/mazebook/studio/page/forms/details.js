// What can be said of one chosen picture or rule: its letters, the part of its image, its number.
import { useDesk } from "../book/desk.js";
import { isFile, spelled } from "../book/names.js";
import { isOn } from "../book/paths.js";
import { html } from "../vendor/htm-preact.js";
import { Choice } from "./choices.js";
import { TextBox } from "./typed.js";

const TAKES = Object.entries({ dark: "Its dark parts", light: "Its light parts", all: "All of it" });

/** @param {Value} entry @returns {string} */
export function nameOf(entry) {
  if (typeof entry !== "object" || !entry) return String(entry ?? "");
  return String(entry.image ?? entry.text ?? Object.keys(entry)[0] ?? "").replace(/^(which|one)_way$/, "$1-way");
}

/** @param {{field: Field, entry: Value, onChange: (entry: Value, isTyped?: boolean) => void}} props */
export function Details({ field, entry, onChange }) {
  const name = nameOf(entry);
  const rule = useDesk().forms.catalogue.rule.find((own) => field.from === "rule" && own.name === name);
  if (rule) {
    return html`<label class="detail">
      ${rule.numbers ? "Number" : "Word"}
      <${TextBox}
        text=${typeof entry === "object" ? spelled(Object.values(entry)[0]) : ""}
        placeholder=${rule.numbers ? `Automatic, or ${rule.numbers.join(" to ")}` : ""}
        onText=${(/** @type {string} */ text) => onChange(text.trim() ? { [name]: text } : name, true)}
      />
    </label>`;
  }
  if (entry?.text !== undefined) {
    return html`<label class="detail">
        Letters
        <${TextBox} text=${entry.text} onText=${(/** @type {string} */ text) => onChange({ ...entry, text }, true)} />
      </label>
      <label class="tick-line">
        <input type="checkbox" checked=${isOn(entry.wrap)} onChange=${() => onChange({ ...entry, wrap: String(!isOn(entry.wrap)) })} />
        On several lines, to fill the page
      </label>`;
  }
  if (!field.letters || !isFile(name)) return null;
  const change = (/** @type {string | undefined} */ take) => onChange(take ? { image: name, take } : name);
  return html`<label class="detail">
    Use <${Choice} field=${{ options: TAKES }} value=${entry.take} usual="automatic" change=${change} />
  </label>`;
}
