// One maze, large: its answer, and others that could take its place.
import { useDesk } from "../book/desk.js";
import { nounFor, spoken } from "../book/names.js";
import { listed, valueAt } from "../book/paths.js";
import { Dialog } from "../parts/dialog.js";
import { sharpWidth, usePicture } from "../parts/pictures.js";
import { withQuery } from "../server.js";
import { html, useState } from "../vendor/htm-preact.js";
import { keyLeaf } from "./toolbar.js";

const OFFERED = 6;
const MOST_REROLLS = 200;

/** @param {number} number @param {Query} query @param {number} rank */
function useMazePicture(number, query, rank) {
  const { book, state } = useDesk();
  return usePicture("mazes", withQuery(`${book.route}/mazes/${number}`, { ...query, view: state.view?.id }), rank);
}

/** @param {{outline: Outline, maze: Maze, onClose: () => void}} props */
export function MazeDialog({ outline, maze, onClose }) {
  const { book, data, state, seek, turnTo } = useDesk();
  const path = ["batches", maze.batch, "reroll"];
  const rerolls = listed(valueAt(data, path)).map(Number);
  const others = rerolls.filter((place) => place !== maze.place + 1);
  const current = rerolls.length - others.length;
  const [chosen, setChosen] = useState(current);
  const [from, setFrom] = useState(current - (current % OFFERED));
  const [isSolved, setSolved] = useState(true);
  const large = useMazePicture(
    maze.number,
    { rerolls: chosen === current ? undefined : chosen, solved: isSolved, width: sharpWidth(560) },
    0,
  );
  const key = keyLeaf(outline, maze);
  const isCurrent = state.view?.revision === state.revision;
  /** @param {() => void} act */
  const andClose = (act) => () => {
    onClose();
    act();
  };
  function replace() {
    const value = [...others, ...Array(chosen).fill(maze.place + 1)].sort((a, b) => a - b);
    book.edit([value.length ? { op: "set", path, value } : { op: "remove", path }]);
  }
  const [noun, { level, effort }] = [nounFor([maze]), { ...maze, ...large.notes }];
  const offers = Array.from({ length: OFFERED }, (_, place) => from + place);
  return html`<${Dialog} title="${noun} ${maze.number}" kind="maze" onClose=${onClose}>
    <div class="large">${large.url && html`<img src=${large.url} alt="${noun} ${maze.number}${isSolved ? ", with its answer" : ""}" />`}</div>
    <div class="beside">
      <p class="lead">${[spoken(level), effort && `effort ${Math.round(effort)}`, `page ${maze.page}`].filter(Boolean).join(" · ")}</p>
      <label class="tick-line"><input type="checkbox" checked=${isSolved} onChange=${() => setSolved(!isSolved)} />Show the answer</label>
      <h3>Choose another</h3>
      <div class="tiles">
        ${offers.map((times) => html`<${Offer} key=${times} ...${{ maze, times, current, chosen }} onClick=${() => setChosen(times)} />`)}
      </div>
      <div class="row apart">
        <button class="quiet" data-repeats disabled=${!from} onClick=${() => setFrom(from - OFFERED)}>Earlier ones</button>
        <button class="quiet" data-repeats disabled=${from + 2 * OFFERED > MOST_REROLLS} onClick=${() => setFrom(from + OFFERED)}>More</button>
      </div>
      <button class="primary wide" disabled=${chosen === current || !isCurrent} onClick=${andClose(replace)}>Use this ${noun.toLowerCase()}</button>
      ${!isCurrent && state.problems.length > 0 && html`<p class="lead">Mend the book's error first.</p>`}
      <div class="row apart">
        <button class="link" onClick=${andClose(() => seek({ path: ["batches", maze.batch], line: null }))}>Settings of its batch</button>
        ${key && html`<button class="link" onClick=${andClose(() => turnTo(key))}>Its answer page</button>`}
      </div>
    </div>
  <//>`;
}

/** @param {{maze: Maze, times: number, current: number, chosen: number, onClick: () => void}} props */
function Offer({ maze, times, current, chosen, onClick }) {
  const { url, error } = useMazePicture(
    maze.number,
    { rerolls: times === current ? undefined : times, width: sharpWidth(150) },
    1,
  );
  return html`<button class="tile" aria-pressed=${String(times === chosen)} disabled=${!!error} title=${error} onClick=${onClick}>
    <span class="sample">${url && html`<img src=${url} alt="" />`}</span>
    <span>${times === current ? "In the book" : `Choice ${times + 1}`}</span>
  </button>`;
}
