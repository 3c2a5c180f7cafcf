import { useDesk } from "../book/desk.js";
import { Sample } from "../parts/sample.js";
import { html, useEffect, useRef, useState } from "../vendor/htm-preact.js";

/** Three questions, each shown once the one before it is answered. @param {{onAnswered: (answers: object) => void}} props */
export function Questions({ onAnswered }) {
  const { readers, subjects, printers } = useDesk().forms.questions;
  const [reader, setReader] = useState("");
  const [subject, setSubject] = useState("");
  const about = subjects[readers[reader]?.about ?? ""];
  const choosePrinter = (/** @type {string} */ printer) => onAnswered({ reader, subject, printer });
  return html`<h2>Begin a book</h2>
    <p class="lead">Three answers make a whole book with its cover, ready to print.</p>
    <ol class="questions">
      <${Question} text="Who is it for?" answers=${readers} chosen=${reader} onChoose=${setReader} isFirst />
      ${about && html`<${Question} text="What is it about?" answers=${about} chosen=${subject} onChoose=${setSubject} />`}
      ${about?.[subject] && html`<${Question} text="Where will it be printed?" answers=${printers} onChoose=${choosePrinter} isPlain />`}
    </ol>`;
}

/** @param {{text: string, answers: Record<string, Answer>, chosen?: string, onChoose: (name: string) => void, isFirst?: boolean, isPlain?: boolean}} props */
function Question({ text, answers, chosen, onChoose, isFirst, isPlain }) {
  const item = useRef(/** @type {Element | null} */ (null));
  useEffect(() => void (isFirst || item.current?.scrollIntoView({ block: "nearest" })), []);
  return html`<li ref=${item} role="group" aria-label=${text}>
    <h3>${text}</h3>
    <div class=${isPlain ? "printers" : "tiles"}>
      ${Object.entries(answers).map(
        ([name, { title, summary, sample = ["theme", name] }]) =>
          html`<button key=${name} class=${isPlain ? "" : "tile"} aria-pressed=${isPlain ? undefined : String(name === chosen)} onClick=${() => onChoose(name)}>
            ${!isPlain && html`<${Sample} kind=${sample[0]} name=${sample[1]} size=${170} />`}
            <span>${title}</span>${summary && html`<small>${summary}</small>`}
          </button>`,
      )}
    </div>
  </li>`;
}
