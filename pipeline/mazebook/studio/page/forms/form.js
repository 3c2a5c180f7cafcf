import { useIsAtFault, useWhenSought } from "../book/desk.js";
import { Icon } from "../parts/icons.js";
import { html, useState } from "../vendor/htm-preact.js";
import { Field } from "./field.js";

/**
 * `inherited` holds the values that apply where this part of the config gives none.
 * @typedef {{within?: Path, inherited?: Value, isRoomy?: boolean}} Setting
 * @param {{sections: Section[]} & Setting} props
 */
export function Form({ sections, ...setting }) {
  return sections
    .filter(({ fields }) => fields.length)
    .map(({ heading, folded, fields }) => {
      const controls = fields.map((field) => html`<${Field} key=${field.key.join()} field=${field} ...${setting} />`);
      const paths = fields.map(({ key }) => [...(setting.within ?? []), ...key]);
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
