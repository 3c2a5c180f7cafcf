import { addressOf } from "../book/names.js";
import { useAnswer } from "../parts/answer.js";
import { Icon } from "../parts/icons.js";
import { ask } from "../server.js";
import { html, useEffect, useState } from "../vendor/htm-preact.js";

/** @param {{starters: Choice[]}} props */
export function Start({ starters }) {
  /** @type {{answer?: Folder, error?: string}} */
  const { answer: folder, error } = useAnswer("folder");
  const [failure, setFailure] = useState("");
  const [isBeginning, setBeginning] = useState(false);
  useEffect(() => void Object.assign(document, { title: "mazebook studio" }), []);
  /** @param {string} starter */
  async function begin(starter) {
    setBeginning(true);
    try {
      location.hash = addressOf((await ask("POST", `starters/${starter}`)).name);
    } catch (refusal) {
      setFailure(/** @type {Error} */ (refusal).message);
      setBeginning(false);
    }
  }
  return html`<main class="start">
    <p class="brand"><img src="icon.svg" alt="" />mazebook studio</p>
    ${(failure || error) && html`<p class="banner error" role="alert">${failure || error}</p>`}
    <h1>Begin a book</h1>
    <p class="lead">Choose the one nearest to yours. Everything in it can be changed.</p>
    <ul class="starters">
      ${starters.map(
        ({ name, title, summary }) => html`<li><button disabled=${isBeginning} onClick=${() => begin(name)}>
          <span class="fan"><img src="starters/${name}-2.jpg" alt="" /><img src="starters/${name}-1.jpg" alt="" /></span>
          <strong>${title}</strong><small>${summary}</small>
        </button></li>`,
      )}
    </ul>
    ${
      folder &&
      html`<h2>Your books</h2>
        <p class="lead">${folder.books.length ? "In" : "None yet. They will be kept in"} <span class="path">${folder.path}</span></p>
        <ul class="books">
          ${folder.books.map(
            ({ name, title }) => html`<li><a href=${addressOf(name)}>
              <span><strong dir="auto">${title || "Untitled"}</strong><small>${name}</small></span><${Icon} name="next" />
            </a></li>`,
          )}
        </ul>`
    }
  </main>`;
}
