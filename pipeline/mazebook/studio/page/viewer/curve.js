import { useDesk } from "../book/desk.js";
import { spoken } from "../book/names.js";
import { html, useState } from "../vendor/htm-preact.js";

/** One bar for each maze, as tall as its effort. It is also a slider through the book. @param {{outline: Outline, inSight: number[]}} props */
export function Curve({ outline: { mazes }, inSight }) {
  const { turnTo } = useDesk();
  const [pointed, setPointed] = useState(-1);
  const most = Math.max(1, ...mazes.map(({ effort }) => effort));
  const told = mazes[pointed] ?? mazes[inSight[0] - 1];
  const [chosen, setChosen] = useState(0);
  const place = inSight.includes(chosen + 1) || !inSight.length ? chosen : inSight[0] - 1;
  const about = (/** @type {Maze | undefined} */ maze) =>
    maze && [`${spoken(maze.activity)} ${maze.number}`, maze.level].filter(Boolean).join(": ");
  const barWidth = mazes.length > 150 ? 1 : 0.8;
  /** An activity has only a level, so it is as tall as the nearest maze of that level. @param {number} number @param {number} effort @param {string} level */
  function heightOf(number, effort, level) {
    const isAlike = (/** @type {Maze} */ maze) => maze.effort > 0 && maze.level === level;
    const alike = effort ? null : (mazes.slice(0, number).findLast(isAlike) ?? mazes.find(isAlike));
    return (alike?.effort ?? effort) / most;
  }
  /** @param {Maze[]} own */
  const bars = (own) =>
    own
      .map(
        ({ number, effort, level }) =>
          `M${number - 0.5 - barWidth / 2} 1v${-Math.max(0.06, heightOf(number, effort, level))}h${barWidth}V1z`,
      )
      .join("");
  /** @param {MouseEvent & {currentTarget: Element}} event */
  function placeUnder({ clientX, currentTarget }) {
    const { left, width } = currentTarget.getBoundingClientRect();
    return Math.floor(((clientX - left) / width) * mazes.length);
  }
  /** @param {number} to */
  function go(to) {
    if (!mazes[to]) return;
    setChosen(to);
    turnTo({ part: "main", number: mazes[to].page });
  }
  /** @param {KeyboardEvent} event */
  const onKeyDown = ({ key }) =>
    go({ ArrowLeft: place - 1, ArrowRight: place + 1, Home: 0, End: mazes.length - 1 }[key] ?? -1);
  return html`<div class="curve">
    <p><strong>Difficulty</strong><span>${about(told) ?? [...new Set([mazes[0].level, mazes.at(-1)?.level])].join(" to ")}</span></p>
    <div
      role="slider"
      tabindex="0"
      aria-label="Difficulty through the book"
      aria-valuemin="1"
      aria-valuemax=${mazes.length}
      aria-valuenow=${place + 1}
      aria-valuetext=${about(mazes[place])}
      style=${{ maxWidth: mazes.length * 28 }}
      onKeyDown=${onKeyDown}
      onClick=${(/** @type {Value} */ event) => go(placeUnder(event))}
      onMouseMove=${(/** @type {Value} */ event) => setPointed(placeUnder(event))}
      onMouseLeave=${() => setPointed(-1)}
    >
      <svg viewBox="0 0 ${mazes.length} 1" preserveAspectRatio="none" aria-hidden="true">
        <path d=${bars(mazes)} />
        <path class="now" d=${bars([...inSight.map((number) => mazes[number - 1]), mazes[pointed]].filter(Boolean))} />
      </svg>
    </div>
  </div>`;
}
