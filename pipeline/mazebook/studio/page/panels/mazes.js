import { useDesk } from "../book/desk.js";
import { batchName, counted, nounFor } from "../book/names.js";
import { listed } from "../book/paths.js";
import { Cards } from "../forms/cards.js";
import { Fold, Form } from "../forms/form.js";
import { appending } from "../forms/lists.js";
import { Dialog } from "../parts/dialog.js";
import { Icon } from "../parts/icons.js";
import { Sample } from "../parts/sample.js";
import { html, useState } from "../vendor/htm-preact.js";

export function MazesPanel() {
  const { book, data, state, forms, seek } = useDesk();
  const [isAdding, setAdding] = useState(false);
  const batches = listed(data.batches);
  const isCurrent = state.view?.revision === state.revision && !book.unsaved.length;
  const cards = batches.map((batch, place) => {
    const mazes = state.view?.outline.mazes.filter((maze) => maze.batch === place) ?? [];
    const graded = mazes.filter(({ level }) => level);
    const levels = new Set([graded[0]?.level, graded.at(-1)?.level].filter(Boolean));
    const count = counted(Number(batch?.count ?? data.defaults?.count) || 1, nounFor(mazes).toLowerCase());
    return {
      entry: batch,
      title: batchName(batch, place),
      summary: isCurrent && levels.size ? `${count} · ${[...levels].join(" to ")}` : count,
      leaf: mazes[0] && { part: "main", number: mazes[0].page },
      body: html`<${Form} sections=${forms.forms.batch} within=${["batches", place]} inherited=${data.defaults} />`,
    };
  });
  /** @param {Forms["newBatches"][0]} offer */
  function add({ title, batch }) {
    const makesWay = state.problems.length ? undefined : { chosen: ["batches", batches.length] };
    book.edit(appending(data, ["batches"], { name: title, ...batch }).map((edit) => ({ ...edit, makesWay })));
    setAdding(false);
    seek({ path: ["batches", batches.length], line: null });
  }
  return html`<section class="group">
      <p class="lead">A batch is a run of mazes of one kind. Drag one to move it: its mazes stay the same.</p>
      <${Cards} path=${["batches"]} cards=${cards} fewest=${1} onEdit=${(/** @type {Edit} */ edit) => book.edit([edit])} />
      <button class="wide" onClick=${() => setAdding(true)}><${Icon} name="plus" />Add a batch</button>
    </section>
    <${Fold} heading="For every batch" paths=${[["defaults"]]}>
      <div class="nested"><${Form} sections=${forms.forms.defaults} within=${["defaults"]} /></div>
    <//>
    ${
      isAdding &&
      html`<${Dialog} title="Add a batch" kind="gallery short" onClose=${() => setAdding(false)}>
        <div class="scrolls"><div class="tiles">
          ${forms.newBatches.map(
            (offer) => html`<button class="tile" onClick=${() => add(offer)}>
              <${Sample} kind=${offer.sample[0]} name=${offer.sample[1]} size=${170} /><span>${offer.title}</span>
            </button>`,
          )}
        </div></div>
      <//>`
    }`;
}
