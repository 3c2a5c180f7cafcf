// What the server sends and takes. See the routes, session.py and forms.py.
type Markup = import("./vendor/htm-preact.js").Markup;
type Path = (string | number)[];
type Box = [left: number, top: number, right: number, bottom: number];
// biome-ignore lint/suspicious/noExplicitAny: a config holds whatever its owner typed
type Value = any;
type Query = Record<string, string | number | boolean | undefined>;
type Typing = Event & { currentTarget: HTMLInputElement };

interface Edit {
  op: "text" | "set" | "remove" | "clear" | "insert" | "copy" | "move";
  path?: Path;
  value?: Value;
  place?: number;
  to?: number;
  as_yaml?: boolean;
  is_typed?: boolean;
  has_fonts?: boolean;
  isFromHistory?: boolean;
  /** This is said once the edit is saved, with an offer to undo it. */
  notice?: string;
  /** It replaces mazes anyway, so other settings of theirs may be changed to suit the `chosen` one. */
  makesWay?: { chosen: Path; tries?: number; said?: string };
}
interface Version {
  text: string;
  data: Value;
}
interface Problem {
  message: string;
  path: Path;
  line: number | null;
  fixes: { label: string; changes: { loc: Path; value: Value }[] }[];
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
  activity: string;
  effort: number;
  level: string;
  size: string;
  fingerprint: string;
  page: number;
  key: number | null;
}
interface PuzzleOnAPage {
  number: number;
  boxes: Partial<Record<"puzzle" | "scenery" | "words" | "start" | "goal", Box>>;
  title: string;
  text: string;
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
  paper: string;
  hasBleed: boolean;
  language: string;
  facing: boolean;
  needsAName: boolean;
  hasAnswersInside: boolean;
  modelMade: Record<string, string[]>;
  main: PagePlan[];
  booklet: PagePlan[];
  mazes: Maze[];
}
interface Leaf {
  part: "main" | "booklet" | "cover";
  number: number;
  /** This puzzle or key of the page is the one to show. */
  puzzle?: number;
}
interface Job {
  kind: "build" | "listing" | "run";
  format: string;
  revision: string;
  report: Report | null;
  problems: Problem[];
  warnings: Problem[];
  notes: string[];
}
interface OutputFile {
  label: string;
  name: string;
  isCurrent: boolean;
}
interface Outputs {
  format: string;
  build: OutputFile[];
  listing: OutputFile[];
  run: OutputFile[];
  copies: number;
  names: string[];
}
interface View {
  id: string;
  revision: string;
  formats: string[];
  outline: Outline;
}
interface State {
  tick: number;
  name: string;
  isMisnamed: boolean;
  wiped: Path[] | null;
  jobsEnded: number;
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
  kind: "text" | "long" | "number" | "flag" | "choice" | "suggest" | "seed" | "picker" | "tiles" | "file" | "list";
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
  needs?: string;
  unless?: string[];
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
interface Answer {
  title: string;
  summary?: string;
  sample?: [string, string];
  about?: string;
}
interface Forms {
  questions: {
    readers: Record<string, Answer>;
    subjects: Record<string, Record<string, Answer>>;
    printers: Record<string, Answer>;
  };
  forms: Record<string, Section[]>;
  newFormats: Record<string, Value>;
  newBatches: { title: string; sample: [string, string]; batch: Value }[];
  catalogue: Record<string, Choice[]>;
}
interface ShelvedBook {
  name: string;
  title: string;
  typedTitle: string;
  volume: string;
  saved: number;
  id?: string;
}
type Change = (method: string, route: string, body?: object) => Promise<Value>;
interface Folder {
  path: string;
  books: ShelvedBook[];
  bin: ShelvedBook[];
  /** These files of designs only add the user's fonts to another design. */
  designs: Record<string, { base: string; fonts: Record<string, Value> }>;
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
