// The first screen: the shelf of books, and the ways to begin one.
import { DeskContext } from "../book/desk.js";
import { addressOf } from "../book/names.js";
import { useAnswer } from "../parts/answer.js";
import { ask } from "../server.js";
import { html, useEffect, useState } from "../vendor/htm-preact.js";
import { Questions } from "./questions.js";
import { Shelf } from "./shelf.js";

/** @param {{forms: Forms}} props */
export function Start({ forms }) {
  const [rereads, setRereads] = useState(0);
  const { answer: folder, error } = useAnswer("folder", rereads);
  const [failure, setFailure] = useState("");
  const [isBusy, setBusy] = useState(false);
  const [hasQuit, setQuit] = useState(false);
  const reread = () => setRereads((count) => count + 1);
  useEffect(() => {
    document.title = "mazebook studio";
    addEventListener("focus", reread);
    return () => removeEventListener("focus", reread);
  }, []);
  /** Asks the server for one change at a time, and returns its answer if there is one. @type {Change} */
  async function change(method, route, body) {
    setBusy(true);
    setFailure("");
    const answer = await ask(method, route, body).catch((error) => void setFailure(error.message));
    setBusy(false);
    reread();
    return answer;
  }
  /** @param {string} route @param {object} [answers] */
  async function begin(route, answers) {
    const begun = await change("POST", route, answers);
    if (begun) location.hash = addressOf(begun.name);
  }
  const quit = async () => setQuit(Boolean(await change("POST", "quit")));
  if (hasQuit)
    return html`<main class="closed"><h1>The studio is closed</h1><p>Your books are saved. You can close this tab.</p></main>`;
  return html`<${DeskContext.Provider} value=${{ forms, folder }}>
    <main class="start" aria-busy=${String(isBusy)}>
      <div class="row apart">
        <h1 class="brand"><img src="icon.svg" alt="" />mazebook studio</h1>
        <button onClick=${quit}>Quit</button>
      </div>
      ${(failure || error) && html`<p class="banner error" role="alert">${failure || error}</p>`}
      ${
        folder &&
        html`<${Shelf} folder=${folder} change=${change} />
          <${Questions} onAnswered=${(/** @type {object} */ answers) => isBusy || begin("beginnings", answers)} />
          <h2>Or begin from an example</h2>
          <p class="lead">Everything in it can be changed.</p>
          <ul class="starters">
            ${forms.catalogue.starter.map(
              ({ name, title, summary }) => html`<li><button onClick=${() => isBusy || begin(`starters/${name}`)}>
                <span class="fan"><img src="starters/${name}-2.jpg" alt="" /><img src="starters/${name}-1.jpg" alt="" /></span>
                <strong>${title}</strong><small>${summary}</small>
              </button></li>`,
            )}
          </ul>
          <p class="lead where">Your books are kept in <span class="path">${folder.path}</span></p>`
      }
    </main>
  <//>`;
}
