// What the server sends and takes. See routes.py, session.py and forms.py.
type Markup = import("./vendor/htm-preact.js").Markup;
type Path = (string | number)[];
type Box = [left: number, top: number, right: number, bottom: number];
// biome-ignore lint/suspicious/noExplicitAny: a config holds whatever its owner typed
type Value = any;
type Query = Record<string, string | number | boolean | undefined>;
type Typing = Event & { currentTarget: HTMLInputElement };

interface Edit {
  op: "text" | "set" | "remove" | "insert" | "copy" | "move";
  path?: Path;
  value?: Value;
  place?: number;
  to?: number;
  as_yaml?: boolean;
  isTyped?: boolean;
  isFromHistory?: boolean;
}
interface Problem {
  message: string;
  path: Path;
  line: number | null;
}
interface Report {
  stage: string;
  done: number;
  steps: number;
}
interface Maze {
  number: number;
  batch: number;
  place: number;
  effort: number;
  level: string;
  size: string;
  fingerprint: string;
  page: number;
  key: number | null;
}
interface PagePlan {
  design: string;
  mazes: number[];
  source: Path;
  isWide: boolean;
}
interface Outline {
  sheet: [number, number];
  trim: [number, number];
  cover: [number, number] | null;
  spine: number;
  printer: string;
  ink: string;
  language: string;
  facing: boolean;
  modelMade: Record<string, string[]>;
  main: PagePlan[];
  booklet: PagePlan[];
  mazes: Maze[];
}
interface Leaf {
  part: "main" | "booklet" | "cover";
  number: number;
}
interface Job {
  kind: "build" | "listing" | "run";
  revision: string;
  report: Report | null;
  problems: Problem[];
  warnings: Problem[];
  notes: string[];
  files: { label: string; name: string }[];
}
interface View {
  id: string;
  revision: string;
  formats: string[];
  outline: Outline;
}
interface State {
  tick: number;
  revision: string;
  text: string;
  data: Value;
  stage: "planning" | "reviewing" | "";
  report: Report;
  problems: Problem[];
  warnings: Problem[];
  view: View | null;
  job: Job | null;
}
interface Field {
  key: string[];
  kind: "text" | "long" | "number" | "flag" | "choice" | "suggest" | "seed" | "picker" | "file" | "list";
  label: string;
  help: string;
  usual: string;
  many: boolean;
  replaces: boolean;
  options?: [string, string][];
  range?: [number, number];
  whole?: boolean;
  structured?: boolean;
  example?: string;
  from?: string | string[];
  files?: boolean;
  letters?: boolean;
  none?: string;
  form?: "page" | "story";
}
interface Section {
  heading?: string;
  folded?: boolean;
  fields: Field[];
}
interface Choice {
  name: string;
  title?: string;
  summary?: string;
  group?: string;
  words?: string[];
  numbers?: [number, number] | null;
  suitsAMaze?: boolean;
}
interface Forms {
  forms: Record<string, Section[]>;
  newFormats: Record<string, Value>;
  newBatches: { title: string; sample: [string, string]; batch: Value }[];
  catalogue: Record<string, Choice[]>;
}
interface Folder {
  path: string;
  books: { name: string; title: string }[];
  files: Record<string, string[]>;
}
interface Added {
  kind: string;
  name: string;
}

/** What a field hands to its control. */
interface Control {
  field: Field;
  path: Path;
  value: Value;
  /** What applies while there is no value. */
  usual: Value;
  /** For the control's element: its id, and what describes it. */
  attributes: { id: string } & Record<string, unknown>;
  /** Undefined removes the key. */
  change: (value: Value, how?: { isTyped?: boolean }) => void;
  isRoomy?: boolean;
}
