import { useDesk, useIsAtFault, useWhenSought } from "../book/desk.js";
import { valueAt } from "../book/paths.js";
import { Icon } from "../parts/icons.js";
import { html, useState } from "../vendor/htm-preact.js";
import { Field } from "./field.js";

/**
 * `inherited` holds the values that apply where this part of the config gives none.
 * @typedef {{within?: Path, inherited?: Value, isRoomy?: boolean}} Setting
 * @param {{sections: Section[]} & Setting} props
 */
export function Form({ sections, ...setting }) {
  const { data } = useDesk();
  const pathOf = (/** @type {Field} */ { key }) => [...(setting.within ?? []), ...key];
  /** @param {Field} field @param {string | number} key of the same group */
  const isGiven = (field, key) => valueAt(data, [...pathOf(field).slice(0, -1), key]) !== undefined;
  /** A field is left out while filling it in would be an error. @param {Field} field */
  const isShown = (field) =>
    valueAt(data, pathOf(field)) !== undefined ||
    ((!field.needs || isGiven(field, field.needs)) && !field.unless?.some((key) => isGiven(field, key)));
  return sections
    .filter(({ fields }) => fields.length)
    .map(({ heading, folded, fields }) => {
      const controls = fields.filter(isShown).map((field) => {
        const dependents = fields.filter(({ needs }) => needs === field.key.at(-1)).map(pathOf);
        return html`<${Field} key=${field.key.join()} ...${{ field, dependents, ...setting }} />`;
      });
      const paths = fields.map(pathOf);
      if (folded) return html`<${Fold} heading=${heading} paths=${paths}>${controls}<//>`;
      return html`<section class="group">${heading && html`<h3>${heading}</h3>`}${controls}</section>`;
    });
}

/** Opens by itself when a setting at one of its paths is asked for. @param {{heading: string, paths: Path[], children: unknown}} props */
export function Fold({ heading, paths, children }) {
  const [isOpen, setOpen] = useState(false);
  const isAtFault = useIsAtFault(paths);
  useWhenSought(paths, () => setOpen(true));
  return html`<section class="group fold">
    <h3>
      <button aria-expanded=${String(isOpen)} onClick=${() => setOpen(!isOpen)}>
        ${heading}${isAtFault && html`<span class="dot" role="img" aria-label="has an error" />`}<${Icon} name="down" />
      </button>
    </h3>
    ${isOpen && children}
  </section>`;
}
