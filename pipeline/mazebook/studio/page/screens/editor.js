import { DeskContext } from "../book/desk.js";
import { OpenBook } from "../book/open-book.js";
import { useAnswer } from "../parts/answer.js";
import { usePlace } from "../parts/kept.js";
import { Progress } from "../parts/progress.js";
import { ask, withQuery } from "../server.js";
import { html, useEffect, useMemo, useState } from "../vendor/htm-preact.js";
import { Viewer } from "../viewer/viewer.js";
import { Banners } from "./banners.js";
import { Dropping } from "./dropping.js";
import { Header } from "./header.js";
import { Panel, tabOf } from "./tabs.js";
import { Toast } from "./toast.js";

/** @param {{name: string, forms: Forms}} props */
export function Editor({ name, forms }) {
  const [rereads, setRereads] = useState(0);
  const [, setChanges] = useState(0);
  const { answer: folder, error } = useAnswer("folder", rereads);
  const rereadFolder = () => setRereads((count) => count + 1);
  const book = useMemo(
    () => folder && new OpenBook(name, folder.path, () => setChanges((count) => count + 1)),
    [!folder],
  );
  useEffect(() => book?.watch(), [book]);
  useEffect(() => {
    addEventListener("focus", rereadFolder);
    return () => removeEventListener("focus", rereadFolder);
  }, []);
  if (book?.state) return html`<${Workplace} ...${{ book, forms, folder, rereadFolder }} state=${book.state} />`;
  const failure = error ?? book?.silence?.message;
  return (
    failure &&
    html`<main class="closed"><h1>“${name}” cannot be opened</h1><p>${failure}</p><a href="#">See all books</a></main>`
  );
}

/** A book's files take the name of its new title, once that is no longer being typed. @param {OpenBook} book @param {State} state */
function useRenaming(book, state) {
  const isDue = state.isMisnamed && !state.job?.report;
  useEffect(() => {
    if (!isDue) return;
    const rename = () => book.act("POST", "name", {}).catch(() => {}); // It keeps its old name, which does no harm.
    if (!document.activeElement?.closest("[data-in-book]")) rename();
    addEventListener("focusout", rename);
    return () => removeEventListener("focusout", rename);
  }, [isDue]);
}

/** @param {Pick<import("../book/desk.js").Desk, "book" | "state" | "forms" | "folder" | "rereadFolder">} props */
function Workplace(props) {
  const { book, state, forms, rereadFolder } = props;
  const { view } = state;
  const [tab, setTab] = usePlace("tab", state.data ? "book" : "text");
  const [sought, setSought] = useState(/** @type {Pick<Problem, "path" | "line"> | null} */ (null));
  const [wanted, turnTo] = useState(/** @type {Leaf | null} */ (null));
  const [notice, setNotice] = useState(/** @type {import("./toast.js").Notice | null} */ (null));
  const [added, setAdded] = useState(/** @type {Added | null} */ (null));
  const [list, setList] = useState(/** @type {Added | null} */ (null));
  const [formatChosen, setFormat] = usePlace("format", "");
  const format = view?.formats.includes(formatChosen) ? formatChosen : "";
  const ofFormat = useAnswer(format ? withQuery(`${book.route}/outline`, { format }) : null, view?.id);
  const outline = ofFormat.answer ?? view?.outline;
  const say = (/** @type {string} */ message) => setNotice({ message });

  useEffect(() => void (state.data?.template?.includes?.(".") && rereadFolder()), [state.data?.template]);
  useRenaming(book, state);

  /** @type {import("../book/desk.js").Desk} */
  const desk = {
    ...props,
    data: book.data,
    sought,
    say,
    turnTo,
    seek(setting) {
      if (setting) setTab(tabOf(setting.path, forms, book.data));
      setSought(setting && { ...setting });
    },
    addFile: (file) =>
      ask("POST", withQuery("files", { name: file.name }), file)
        .catch((error) => void say(error.message))
        .finally(rereadFolder),
  };
  /** @param {string} name */
  function openTab(name) {
    setSought(null);
    setList(null);
    setTab(name);
    if (name === "cover") turnTo({ part: "cover", number: 1 });
  }
  /** @param {Added | null} file */
  function use(file) {
    if (file?.kind !== "lists") return setAdded(file);
    openTab("finish");
    setList(file);
  }
  const waiting = state.problems.length
    ? html`<p>The pages will appear here once the error above is mended.</p>`
    : html`<${Progress} report=${state.report} otherwise="Opening the book" />`;
  return html`<${DeskContext.Provider} value=${desk}>
    <div class="editor">
      <${Header} tab=${tab} onTab=${openTab} />
      <${Panel} key=${tab} ...${{ tab, format, setFormat, list }} onAdded=${use} />
      <main>
        <${Banners} />
        ${outline ? html`<${Viewer} ...${{ outline, format, setFormat, wanted }} />` : html`<div class="desk waiting">${waiting}</div>`}
        <${Toast} notice=${notice} setNotice=${setNotice} />
      </main>
      <${Dropping} added=${added} onAdded=${use} />
    </div>
  <//>`;
}
