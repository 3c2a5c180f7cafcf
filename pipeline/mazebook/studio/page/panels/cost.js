import { useDesk } from "../book/desk.js";
import { useAnswer } from "../parts/answer.js";
import { useStored } from "../parts/kept.js";
import { withQuery } from "../server.js";
import { html } from "../vendor/htm-preact.js";

const MARKETS = { us: "United States", uk: "United Kingdom", eu: "Europe" };

/** @param {{format: string}} props */
export function Cost({ format }) {
  const { book, state } = useDesk();
  const [{ market, price }, change] = useStored(book.storageKey(`price ${format}`), { market: "us", price: "" });
  const route = (/** @type {Query} */ more) => withQuery(`${book.route}/cost`, { format, market, ...more });
  const cost = useAnswer(route({}), state.view?.id);
  const { answer: priced, error } = useAnswer(price.trim() ? route({ price }) : null, state.view?.id);
  if (cost.error) return html`<p class="lead">No price yet. ${cost.error}</p>`;
  if (cost.answer === null)
    return html`<p class="lead">Cost and royalty are known for books printed by Amazon KDP.</p>`;
  if (!cost.answer) return null;
  const answer = { ...cost.answer, royalty: priced?.royalty, tooLow: priced?.tooLow };
  /** @param {{change: string, money: string, path: string[], value: string}} saving */
  const saving = ({ change, money, path, value }) => html`<li>
    <button class="link" onClick=${() => book.edit([{ op: "set", path, value, notice: `${change} saves ${money} a copy.` }])}>${change}</button> would save ${money}.
  </li>`;
  return html`<div class="row pair">
      <label>Sold in
        <select value=${market} onChange=${(/** @type {Typing} */ event) => change({ market: event.currentTarget.value })}>
          ${Object.entries(MARKETS).map(([code, name]) => html`<option value=${code}>${name}</option>`)}
        </select>
      </label>
      <label>Your price
        <input type="text" inputmode="decimal" placeholder="Such as 7.99" value=${price} onInput=${(/** @type {Typing} */ event) => change({ price: event.currentTarget.value })} />
      </label>
    </div>
    <div class="notes" aria-live="polite">
      ${error && html`<p class="error">${error}</p>`}
      ${!error && answer.tooLow && html`<p class="error">KDP takes no price under ${answer.least} for this book.</p>`}
    </div>
    <dl class="facts">
      <dt>Printing cost</dt><dd>${answer.cost}</dd>
      <dt>Least price</dt><dd>${answer.least}</dd>
      ${!error && answer.royalty && !answer.tooLow && html`<dt>Your royalty</dt><dd><strong>${answer.royalty}</strong> a copy</dd>`}
    </dl>
    ${answer.savings.length > 0 && html`<ul class="savings">${answer.savings.map(saving)}</ul>`}
    <p class="lead">Estimates, from KDP's prices of ${answer.readIn}.</p>`;
}
