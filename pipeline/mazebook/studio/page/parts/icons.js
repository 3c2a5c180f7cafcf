import { html } from "../vendor/htm-preact.js";

const STROKES = {
  back: "M12 4l-6 6 6 6",
  next: "M8 4l6 6-6 6",
  down: "M5 8l5 5 5-5",
  undo: "M7 4L3 8l4 4M3 8h9a4.5 4.5 0 010 9H8",
  redo: "M13 4l4 4-4 4M17 8H8a4.5 4.5 0 000 9h4",
  plus: "M10 4v12M4 10h12",
  minus: "M4 10h12",
  close: "M5 5l10 10M15 5L5 15",
  copy: "M7 7h10v10H7zM13 4V3H3v10h1",
  bin: "M3 6h14M8 6V3h4v3M5 6l1 11h8l1-11",
  pencil: "M13.5 3.5l3 3L7 16l-4 1 1-4zM11.5 5.5l3 3",
  grip: "M7.5 5h.01M12.5 5h.01M7.5 10h.01M12.5 10h.01M7.5 15h.01M12.5 15h.01",
  tick: "M4 10.5l4 4 8-9",
  alert: "M10 3l8 14H2zM10 8.5v3.5M10 14.5h.01",
  download: "M10 3v10M6 9l4 4 4-4M4 17h12",
  renew: "M16 8a6.2 6.2 0 00-11.5-1M4 3v4h4M4 12a6.2 6.2 0 0011.5 1M16 17v-4h-4",
  grid: "M3 3h5.5v5.5H3zM11.5 3H17v5.5h-5.5zM3 11.5h5.5V17H3zM11.5 11.5H17V17h-5.5z",
  guides: "M6 2v16M14 2v16M2 6h16M2 14h16",
};

/** @param {{name: keyof typeof STROKES}} props */
export const Icon = ({ name }) =>
  html`<svg class="icon ${name}" viewBox="0 0 20 20" aria-hidden="true"><path d=${STROKES[name]} /></svg>`;

/** @param {{icon: keyof typeof STROKES, label: string}} props and those of a button */
export const IconButton = ({ icon, label, ...others }) =>
  html`<button type="button" class="quiet square" aria-label=${label} title=${label} ...${others}>
    <${Icon} name=${icon} />
  </button>`;
