// What the user must know, whichever panel is open.
import { useDesk } from "../book/desk.js";
import { counted, inAList } from "../book/names.js";
import { Fixes, whereIs } from "../parts/findings.js";
import { Icon } from "../parts/icons.js";
import { html } from "../vendor/htm-preact.js";

const MOST_NAMED = 3;

/** @param {{heading: string, text: string, children?: unknown}} props */
const Banner = ({ heading, text, children }) =>
  html`<div class="banner error" role="alert"><${Icon} name="alert" /><p><strong>${heading}</strong> ${text}</p>${children}</div>`;

export function Banners() {
  const { book, state } = useDesk();
  const discard = html`<button onClick=${() => book.discard()}>Discard my change</button>`;
  if (book.silence) {
    const meanwhile = book.silence.isLost ? " What you type meanwhile is kept, and saved then." : "";
    return html`<${Banner} heading="Not connected." text=${book.silence.message + meanwhile} />`;
  }
  if (book.obstacle?.status === 409) {
    return html`<${Banner} heading="The file was changed elsewhere," text="in the same place as your last change. Only one of the two can stay.">
      <button onClick=${() => book.insist()}>Save my change</button>${discard}
    <//>`;
  }
  if (book.obstacle)
    return html`<${Banner} heading="Not saved." text=${book.obstacle.message}><button onClick=${() => book.insist()}>Try again</button>${discard}<//>`;
  if (state.wiped) return html`<${Wiped} paths=${state.wiped} />`;
  return state.problems.length ? html`<${FirstProblem} problem=${state.problems[0]} />` : null;
}

/** @param {{paths: Path[]}} props */
function Wiped({ paths }) {
  const desk = useDesk();
  const names = [...new Set(paths.map((path) => whereIs(path, desk)).filter(Boolean))];
  const named = names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED), "more"] : names;
  /** @param {boolean} puts_back */
  const settle = (puts_back) => desk.book.act("POST", "wiped", { puts_back }).catch((error) => desk.say(error.message));
  const text = `It lacks what you changed here${named.length ? `: ${inAList(named)}` : ""}.`;
  return html`<${Banner} heading="Another program has saved the file." text=${text}>
    <button onClick=${() => settle(true)}>Put my changes back</button>
    <button onClick=${() => settle(false)}>Leave them out</button>
  <//>`;
}

/** @param {{problem: Problem}} props */
function FirstProblem({ problem }) {
  const desk = useDesk();
  const { state, seek } = desk;
  const where = whereIs(problem.path, desk) || (problem.line ? `Line ${problem.line}` : "Error");
  const more = state.problems.length > 1 ? ` (${counted(state.problems.length - 1, "more error")})` : "";
  const stale = state.view && state.view.revision !== state.revision ? " These are the last good pages." : "";
  return html`<${Banner} heading="${where}:" text=${problem.message + more + stale}>
    ${(problem.line || problem.path.length > 0) && html`<button onClick=${() => seek(problem)}>Show</button>`}
    <${Fixes} problem=${problem} />
  <//>`;
}
