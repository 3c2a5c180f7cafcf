// What things are called on the screen.

/** @type {Record<string, string>} */
export const BUILT_IN_PAGES = {
  title: "Title page",
  copyright: "Copyright",
  "belongs-to": "This book belongs to",
  instructions: "How to play",
  contents: "Contents",
  progress: "Reward chart",
  map: "Map of the journey",
};

/** @type {Record<string, string>} */
const OTHER_PAGES = {
  opener: "Opening page",
  text: "Your page",
  file: "Your page",
  interlude: "Before a double page",
  "booklet-title": "Title page",
};

/** @param {string} name */
export const spoken = (name) => name.replace(/[-_]/g, " ").replace(/^./, (first) => first.toUpperCase());

/** @param {string} text */
export const asSentence = (text) => text.replace(/^./, (first) => first.toUpperCase());

/** @param {number} count @param {string} thing */
export const counted = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;

/** @param {string} path */
export const fileName = (path) => path.replace(/.*[/\\]/, "");

/** @param {string} book */
export const addressOf = (book) => `#${new URLSearchParams({ book })}`;

/** @param {string} book */
export const routeOf = (book) => `books/${encodeURIComponent(book)}`;

/** @param {string[]} names */
export const inAList = (names) => new Intl.ListFormat("en-GB").format(names);

/** @param {Maze[]} puzzles */
export const nounFor = (puzzles) => (puzzles.every(({ activity }) => activity === "maze") ? "Maze" : "Puzzle");

/** @param {string} path */
export const stemOf = (path) => fileName(path).replace(/\.\w+$/, "");

/** @param {Value} value */
export const isFile = (value) => typeof value === "string" && /\.\w{2,5}$/.test(value);

/** @param {PagePlan} plan @param {Outline} outline */
export function pageName({ design, mazes }, outline) {
  const numbers = mazes.length > 1 ? `s ${mazes[0]}–${mazes.at(-1)}` : ` ${mazes[0]}`;
  if (design === "puzzles") return nounFor(mazes.map((number) => outline.mazes[number - 1])) + numbers;
  if (design === "answers") return `Answer${numbers}`;
  return BUILT_IN_PAGES[design] ?? OTHER_PAGES[design] ?? spoken(design);
}

/** @param {Value} batch @param {number} place @returns {string} */
export const batchName = (batch, place) => (typeof batch?.name === "string" && batch.name) || `Batch ${place + 1}`;

/** A value as it would be typed. @param {Value} value @returns {string} */
export function spelled(value) {
  if (Array.isArray(value)) return `[${value.map(spelled).join(", ")}]`;
  if (typeof value !== "object" || !value) return String(value ?? "");
  const pairs = Object.entries(value).map(([key, own]) => `${key}: ${spelled(own)}`);
  return `{${pairs.join(", ")}}`;
}
