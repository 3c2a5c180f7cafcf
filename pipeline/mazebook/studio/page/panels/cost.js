import { useDesk } from "../book/desk.js";
import { useAnswer } from "../parts/answer.js";
import { withQuery } from "../server.js";
import { html, useState } from "../vendor/htm-preact.js";

const MARKETS = { us: "United States", uk: "United Kingdom", eu: "Europe" };

/** @param {{format: string}} props */
export function Cost({ format }) {
  const { book, state, seek } = useDesk();
  const [market, setMarket] = useState("us");
  const [price, setPrice] = useState("");
  const { answer, error } = useAnswer(withQuery(`${book.route}/cost`, { format, market, price }), state.view?.id);
  if (answer === null) {
    const choosePrinter = () => seek({ path: ["print", "printer"], line: null });
    return html`<p class="lead">Cost and royalty are known for <button class="link" onClick=${choosePrinter}>books printed by Amazon KDP</button>.</p>`;
  }
  if (!answer) return error && html`<p class="lead">No price yet. ${error}</p>`;
  /** @param {{change: string, money: string, path: string[]}} saving */
  const saving = ({ change, money, path }) => html`<li>
    <button class="link" onClick=${() => seek({ path, line: null })}>${change}</button> would save ${money}.
  </li>`;
  return html`<div class="row pair">
      <label>Sold in
        <select value=${market} onChange=${(/** @type {Typing} */ event) => setMarket(event.currentTarget.value)}>
          ${Object.entries(MARKETS).map(([code, name]) => html`<option value=${code}>${name}</option>`)}
        </select>
      </label>
      <label>Your price
        <input type="text" inputmode="decimal" placeholder="Such as 7.99" value=${price} onInput=${(/** @type {Typing} */ event) => setPrice(event.currentTarget.value)} />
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
