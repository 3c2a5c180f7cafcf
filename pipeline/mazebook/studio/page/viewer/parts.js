// What can be clicked on a page. Each change to a puzzle's page is one of its batch's `edits`.
import { useDesk } from "../book/desk.js";
import { nounFor } from "../book/names.js";
import { valueAt } from "../book/paths.js";
import { nameOf } from "../forms/details.js";
import { choicesFor, Gallery } from "../forms/gallery.js";
import { TextBox } from "../forms/typed.js";
import { Dialog } from "../parts/dialog.js";
import { html, useLayoutEffect, useRef, useState } from "../vendor/htm-preact.js";

/** @param {Box} box */
export const placed = ([left, top, right, bottom]) => ({
  inset: [top, 1 - right, 1 - bottom, left].map((share) => `${100 * share}%`).join(" "),
});

/** @param {{box: Box, label: string, hint: string, kind: string, isWanted?: unknown}} props and those of a button */
function Hot({ box, label, hint, kind, isWanted, ...others }) {
  const button = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(
    () => void (isWanted && button.current?.scrollIntoView({ block: "center", inline: "center" })),
    [isWanted],
  );
  const takeFocus = () => button.current?.focus({ preventScroll: true }); // Safari does not, and a dialog opens by it.
  return html`<button ref=${button} class="hot ${kind}" style=${placed(box)} aria-label=${label} onClickCapture=${takeFocus} ...${others}><span>${hint}</span></button>`;
}

/**
 * The larger parts come first, so that the smaller lie on top.
 * @param {{puzzle: PuzzleOnAPage, maze: Maze, canEdit: boolean, wanted: Leaf | false, onOpen: () => void}} props
 */
export function PuzzleParts({ puzzle, maze, canEdit, wanted, onOpen }) {
  const desk = useDesk();
  const { book, data, forms } = desk;
  const [open, setOpen] = useState("");
  const path = ["batches", maze.batch, "edits", String(maze.place + 1)];
  const [edits, name] = [valueAt(data, path) ?? {}, `${nounFor([maze]).toLowerCase()} ${maze.number}`];
  const { scenery, words, start, goal } = canEdit ? puzzle.boxes : {};
  function rearrange() {
    const value = String(Number(edits.scenery ?? 0) + 1);
    book.edit([{ op: "set", path: [...path, "scenery"], value, notice: `The scenery of ${name} was rearranged.` }]);
  }
  /** @param {Value} value */
  function cast(value) {
    const notice = edits.text ? "" : "The story now suits that picture. Click its words to write your own.";
    book.edit([{ op: value === "none" ? "remove" : "set", path: [...path, open], value, notice }]);
    setOpen("");
  }
  const field = forms.forms.story[0].fields.find(({ key }) => key[0] === open && /start|goal/.test(open));
  const choices = field && choicesFor({ ...field, none: edits[open] && "As the story has it" }, desk);
  return html`${scenery && html`<${Hot} kind="scenery" box=${scenery} label="Rearrange the scenery of ${name}" hint="Rearrange the scenery" onClick=${rearrange} />`}
    ${puzzle.boxes.puzzle && html`<${Hot} kind="puzzle" box=${puzzle.boxes.puzzle} label="Open ${name}" hint="See the answer, or replace" isWanted=${wanted && wanted.puzzle === maze.number && wanted} onClick=${onOpen} />`}
    ${words && html`<${Hot} kind="words" box=${words} label="Retype the words of ${name}" hint="Retype" onClick=${() => setOpen("words")} />`}
    ${start && html`<${Hot} kind="figure" box=${start} label="Choose the hero of ${name}" hint="Another hero" onClick=${() => setOpen("start")} />`}
    ${goal && html`<${Hot} kind="figure" box=${goal} label="Choose the goal of ${name}" hint="Another goal" onClick=${() => setOpen("goal")} />`}
    ${open === "words" && html`<${Words} path=${path} printed=${puzzle} canReset onClose=${() => setOpen("")} />`}
    ${field && html`<${Gallery} field=${{ ...field, none: "As the story has it" }} choices=${choices} chosen=${nameOf(edits[open])} onChoose=${cast} onClose=${() => setOpen("")} />`}`;
}

/** A page of the user's own words. @param {{path: Path}} props */
export function OwnPage({ path }) {
  const [isOpen, setOpen] = useState(false);
  return html`<${Hot} kind="words" box=${[0.06, 0.05, 0.94, 0.4]} label="Retype the words of this page" hint="Retype" onClick=${() => setOpen(true)} />
    ${isOpen && html`<${Words} path=${path} printed=${{ title: "", text: "" }} onClose=${() => setOpen(false)} />`}`;
}

/**
 * Opens under the words that were clicked, which follow the typing.
 * @param {{path: Path, printed: {title: string, text: string}, canReset?: boolean, onClose: () => void}} props
 */
function Words({ path, printed, canReset, onClose }) {
  const { book, data, state } = useDesk();
  const own = valueAt(data, path) ?? {};
  const problem = state.problems.find((one) => String(one.path).startsWith(String(path)));
  /** @param {"title" | "text"} key @param {string} label @param {object} more */
  function box(key, label, more) {
    /** @param {string} value */
    const onText = (value) =>
      book.edit([{ op: value.trim() ? "set" : "remove", path: [...path, key], value, is_typed: true }], 250);
    return html`<label class="field">${label}<${TextBox} text=${own[key] ?? printed[key]} onText=${onText} ...${more} /></label>`;
  }
  /** @param {Event} event */
  function close(event) {
    event.preventDefault();
    onClose();
  }
  function reset() {
    book.edit(["title", "text"].map((key) => ({ op: "remove", path: [...path, key] })));
    onClose();
  }
  return html`<${Dialog} title="The words of this page" kind="words" isUnderItsOpener onClose=${onClose}>
    <form class="scrolls" onSubmit=${close}>
      ${box("title", "Headline", { autofocus: true })}${box("text", "Story", { lines: 3 })}
      <div class="notes">${problem && html`<p class="error">${problem.message}</p>`}</div>
      <div class="row apart">
        ${canReset && (own.title || own.text) ? html`<button type="button" class="link" onClick=${reset}>Go back to the first words</button>` : html`<span />`}
        <button class="primary">Done</button>
      </div>
    </form>
  <//>`;
}
