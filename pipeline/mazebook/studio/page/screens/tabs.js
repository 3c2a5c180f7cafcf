import { useDesk } from "../book/desk.js";
import { isWithin } from "../book/paths.js";
import { FinishPanel } from "../panels/finish.js";
import { MazesPanel } from "../panels/mazes.js";
import { BookPanel, CoverPanel, LookPanel, PagesPanel, PrintPanel } from "../panels/settings.js";
import { TextPanel } from "../panels/text.js";
import { html } from "../vendor/htm-preact.js";

/** @type {Record<string, {title: string, Body: (props: Value) => unknown}>} */
export const TABS = {
  book: { title: "Book", Body: BookPanel },
  mazes: { title: "Mazes", Body: MazesPanel },
  look: { title: "Look", Body: LookPanel },
  cover: { title: "Cover", Body: CoverPanel },
  pages: { title: "Pages", Body: PagesPanel },
  print: { title: "Print", Body: PrintPanel },
  text: { title: "Text", Body: TextPanel },
  finish: { title: "Finish", Body: FinishPanel },
};

/** What no form shows, such as a mistyped key, is found in the text. @param {Path} path @param {Forms} forms @param {Value} data */
export function tabOf(path, { forms }, data) {
  /** @param {string} form @param {Path} own */
  const holds = (form, own) =>
    forms[form]?.some(({ fields }) => fields.some(({ key }) => isWithin(own, key) || isWithin(key, own)));
  if (!data || !path.length) return "text";
  if (path[0] === "formats") return "print";
  if (path[0] === "hero") return "look";
  if (path[0] === "batches" || path[0] === "defaults")
    return path[2] === "edits" || holds("batch", path.slice(path[0] === "batches" ? 2 : 1)) ? "mazes" : "text";
  return Object.keys(TABS).find((tab) => holds(tab, path)) ?? "text";
}

/** @param {{tab: string}} props and those of the panels */
export function Panel({ tab, ...others }) {
  const { data, state, seek } = useDesk();
  const { title, Body } = TABS[tab];
  const unreadable = html`<section class="group">
    <p>The file's text has an error, so its settings cannot be shown.</p>
    <button onClick=${() => seek({ path: [], line: state.problems[0]?.line ?? 1 })}>Show it in the text</button>
  </section>`;
  return html`<aside class="panel ${tab}" aria-label=${title}>
    <h2 class="unseen">${title}</h2>
    ${data || tab === "text" ? html`<${Body} ...${others} />` : unreadable}
  </aside>`;
}
