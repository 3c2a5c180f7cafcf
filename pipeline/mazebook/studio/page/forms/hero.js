// The book's hero is a drawn child, a picture or a photograph. Choosing one puts the others away.
import { useDesk, useWhenSought } from "../book/desk.js";
import { spoken } from "../book/names.js";
import { isSame } from "../book/paths.js";
import { Findings } from "../parts/findings.js";
import { html, useRef } from "../vendor/htm-preact.js";
import { Field } from "./field.js";
import { Tiles } from "./gallery.js";

export function Hero() {
  const { book, data, state, forms, seek } = useDesk();
  const fields = Object.fromEntries(forms.forms.hero[0].fields.map((field) => [field.key[1], field]));
  const hero = typeof data.hero === "object" ? (data.hero ?? {}) : {};
  const { name, child, skin = "3", hair = "brown" } = hero;
  const hasHero = Boolean(child || hero.picture || hero.photo);
  const isInTheStory = /\{hero\}|"hero"/.test(JSON.stringify({ ...data, hero: undefined }));
  const section = useRef(/** @type {HTMLElement | null} */ (null));
  useWhenSought([["hero", "child"]], () => {
    section.current?.querySelector("button")?.focus();
    seek(null);
  });

  /** @param {Record<string, Value>} look */
  const set = (look) => book.edit([{ op: "set", path: ["hero"], value: { name, ...look } }]);
  const withNoLook = () => (isInTheStory ? set({ child: "girl" }) : book.edit([{ op: "remove", path: ["hero"] }]));
  /** @param {string} chosen */
  function draw(chosen) {
    const [child, skin, hair] = chosen.split(" ");
    return chosen === "none" ? withNoLook() : set({ child, skin, hair });
  }
  /** @param {(parts: string[]) => string | false} titleOf */
  const children = (titleOf) =>
    forms.catalogue.child.map((own) => ({ ...own, title: titleOf(own.name.split(" ")) })).filter(({ title }) => title);
  const chosen = hasHero ? `${child} ${skin} ${hair}` : "none";
  const here = (/** @type {Problem[]} */ problems) => problems.filter(({ path }) => isSame(path, ["hero"]));
  return html`<section class="group hero" ref=${section} aria-label="Hero">
    <h3>One hero on every page</h3>
    <${Findings} problems=${here(state.problems)} warnings=${here(state.warnings)} />
    <${Tiles}
      kind="child"
      plain=${isInTheStory ? [] : [{ name: "none", title: "Each story's own" }]}
      choices=${children(([who, tone, own]) => own === hair && `${spoken(who)} ${tone}`)}
      ...${{ chosen, onChoose: draw }}
    />
    ${child && html`<${Tiles} kind="child" choices=${children(([who, tone, own]) => who === child && tone === skin && spoken(own))} ...${{ chosen, onChoose: draw }} />`}
    <${Field} field=${fields.picture} onChange=${(/** @type {Value} */ picture) => (picture ? set({ picture }) : withNoLook())} />
    <${Field} field=${fields.photo} onChange=${(/** @type {Value} */ photo) => (photo ? set({ photo, skin }) : withNoLook())} />
    ${hero.photo && html`<${Field} field=${fields.skin} />`}
    ${hasHero && html`<${Field} field=${fields.name} />`}
  </section>`;
}
