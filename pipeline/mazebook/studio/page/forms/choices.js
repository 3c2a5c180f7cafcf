// Controls that offer a few values in words.
import { asSentence, spelled } from "../book/names.js";
import { isOn } from "../book/paths.js";
import { html, useState } from "../vendor/htm-preact.js";
import { Typed } from "./typed.js";

const OTHER = "other…";

/** @param {Value} value */
export const isYesOrNo = (value) => /^(true|false|yes|no|on|off)$/i.test(String(value));

/** @param {Control} props */
export function Choice({ field: { options = [] }, value, usual, attributes, change }) {
  const usualOption = options.find(([name]) => name === usual);
  const chosen = spelled(value ?? usualOption?.[0]);
  const offered = [
    ...(usualOption ? [] : [["", asSentence(spelled(usual)) || "None"]]),
    ...options,
    ...(chosen && !options.some(([name]) => name === chosen) ? [[chosen, chosen]] : []),
  ];
  return html`<select
    value=${chosen}
    onChange=${(/** @type {Typing} */ event) => change(event.currentTarget.value || undefined)}
    ...${attributes}
  >
    ${offered.map(([name, label]) => html`<option key=${name} value=${name}>${label}</option>`)}
  </select>`;
}

/** A choice, or a value of one's own. @param {Control} props */
export function Suggestion(props) {
  const { field, value, change, attributes } = props;
  const [wantsOther, setWantsOther] = useState(false);
  const options = field.options ?? [];
  const isOther = wantsOther || (value !== undefined && !options.some(([name]) => name === value));
  /** @param {Value} chosen */
  function choose(chosen) {
    setWantsOther(chosen === OTHER);
    if (chosen !== OTHER) change(chosen);
  }
  /** @type {Control["change"]} */
  function type(typed, how) {
    setWantsOther(true);
    change(typed, how);
  }
  const own = { ...attributes, id: `${attributes.id}-other`, "aria-label": `Other ${field.label.toLowerCase()}` };
  return html`<${Choice}
      ...${props}
      field=${{ options: [...options, [OTHER, "Other…"]] }}
      value=${isOther ? OTHER : value}
      change=${choose}
    />
    ${isOther && html`<${Typed} ...${props} attributes=${own} change=${type} />`}`;
}

/** @param {Control} props */
export function Flag(props) {
  const { value, usual, attributes, change } = props;
  if (isYesOrNo(usual)) {
    const flip = (/** @type {Typing} */ event) => change(String(event.currentTarget.checked));
    return html`<input type="checkbox" checked=${isOn(value ?? usual)} onChange=${flip} ...${attributes} />`;
  }
  const options = Object.entries({ true: "Yes", false: "No" });
  return html`<${Choice} ...${props} field=${{ options }} value=${value && String(isOn(value))} />`;
}
