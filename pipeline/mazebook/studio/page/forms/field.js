import { useDesk, useWhenSought } from "../book/desk.js";
import { isSame, isWithin, valueAt } from "../book/paths.js";
import { Fixes } from "../parts/findings.js";
import { Icon } from "../parts/icons.js";
import { html } from "../vendor/htm-preact.js";
import { Choice, Flag, isYesOrNo, Suggestion } from "./choices.js";
import { FileChoice } from "./file-choice.js";
import { List } from "./lists.js";
import { FewTiles, Picker } from "./picker.js";
import { Seed, Typed } from "./typed.js";

const REST_BEFORE_NEW_MAZES = 700; // ms; "2" on the way to "25" is not worth making

/** @type {Record<string, (props: Control) => unknown>} */
const CONTROLS = {
  list: List,
  flag: Flag,
  choice: Choice,
  suggest: Suggestion,
  seed: Seed,
  picker: Picker,
  tiles: FewTiles,
  file: FileChoice,
};

/** `dependents` are cleared with it, and `onChange` takes the place of its edit. @param {{field: Field, dependents?: Path[], onChange?: (value: Value) => void} & import("./form.js").Setting} props */
export function Field({ field, within = [], inherited, isRoomy, dependents = [], onChange }) {
  const { book, data, state, seek } = useDesk();
  const path = [...within, ...field.key];
  const id = path.join("-");
  const isList = field.kind === "list";
  const concerns = (/** @type {Problem} */ problem) => (isList ? isSame : isWithin)(problem.path, path);
  const [problems, warnings] = [state.problems.filter(concerns), state.warnings.filter(concerns)];
  const usual = valueAt(inherited, field.key) ?? field.usual;
  useWhenSought(isList ? [] : [path], () => {
    document.getElementById(id)?.focus();
    document.getElementById(id)?.closest(".field")?.scrollIntoView({ block: "center" });
    seek(null);
  });

  /** @type {Control["change"]} */
  function change(value, { isTyped = false } = {}) {
    if (onChange) return onChange(value);
    const makesWay = field.replaces && !isTyped && !state.problems.length ? { chosen: path } : undefined;
    /** @type {Edit[]} */
    const edits =
      value === undefined
        ? [...dependents, path].map((own) => ({ op: "remove", path: own, is_typed: isTyped }))
        : [{ op: "set", path, value, is_typed: isTyped, as_yaml: field.structured, makesWay }];
    book.edit(edits, isTyped && field.replaces ? REST_BEFORE_NEW_MAZES : 0);
  }

  const attributes = { id, "aria-describedby": `${id}-notes`, "aria-invalid": problems.length ? "true" : undefined };
  const props = { field, path, value: valueAt(data, path), usual, attributes, change, isRoomy };
  const isGroup = isList || /picker|tiles/.test(field.kind) || (field.kind === "file" && field.many);
  const isTickBox = field.kind === "flag" && isYesOrNo(usual);
  return html`<div class="field ${isTickBox ? "tick-box" : ""}" role=${isGroup ? "group" : undefined} aria-labelledby=${isGroup ? `${id}-label` : undefined}>
    <div class="caption">
      <label id="${id}-label" for=${isGroup ? undefined : id}>${field.label}</label>
      ${field.replaces && html`<span class="replaces" title="Changing this replaces mazes"><${Icon} name="renew" />new mazes</span>`}
    </div>
    <${CONTROLS[field.kind] ?? Typed} ...${props} />
    <div id="${id}-notes" class="notes">
      ${problems.map((own) => html`<div class="error"><p>${own.message}</p><${Fixes} problem=${own} /></div>`)}
      ${warnings.slice(0, 1).map((own) => html`<div class="warning"><p>${own.message}</p><${Fixes} problem=${own} /></div>`)}
      ${field.help && html`<p>${field.help}</p>`}
    </div>
  </div>`;
}
