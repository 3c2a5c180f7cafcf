import { useAnswer } from "./parts/answer.js";
import { ignoreSecondClicks } from "./parts/clicks.js";
import { keepFocus } from "./parts/focus.js";
import { Editor } from "./screens/editor.js";
import { Start } from "./screens/start.js";
import { keepToken } from "./server.js";
import { html, render, useEffect, useState } from "./vendor/htm-preact.js";

const BETWEEN_TRIES = 1500; // ms

/** The token leaves the address, so that it is not copied or bookmarked with it. */
function readAddress() {
  const given = new URLSearchParams(location.hash.slice(1));
  const token = given.get("token");
  if (token) {
    keepToken(token);
    given.delete("token");
    history.replaceState(null, "", `#${given}`);
  }
  return { book: given.get("book") };
}

function Studio() {
  const [address, setAddress] = useState(readAddress);
  const [tries, setTries] = useState(0);
  const { answer: forms, error, arrival } = useAnswer("forms", tries);
  useEffect(() => addEventListener("hashchange", () => setAddress(readAddress())), []);
  useEffect(() => void (error && setTimeout(() => setTries(tries + 1), BETWEEN_TRIES)), [arrival]);
  if (!forms) return error && html`<main class="closed"><h1>The studio cannot open</h1><p>${error}</p></main>`;
  if (!address.book) return html`<${Start} forms=${forms} />`;
  return html`<${Editor} key=${address.book} name=${address.book} forms=${forms} />`;
}

ignoreSecondClicks();
keepFocus();
document.body.replaceChildren();
render(html`<${Studio} />`, document.body);
