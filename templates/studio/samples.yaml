# The book whose page stands for each choice in the studio's pickers, by kind and name. NAME is the choice itself.

every: {seed: sample, front_matter: [], section_openers: false, answers: none}

# A small page shows a design's type, walls and furniture large enough to tell.
template:
  any: {template: NAME, page: {size: 2.8x3.6in, margin: 0.12in}, batches: {name: "Warm-up", size: 5x5}}
  compact: {template: NAME, page: {size: 2.8x3.6in, margin: 0.12in}, batches: {name: "Warm-up", size: 14x17}}
  gallery: {template: NAME, page: {size: 2.8x3.6in, margin: 0.12in}, batches: {name: "Currents", size: 9x11, grid: swirl}}
  storybook: {template: NAME, batches: &scene {grid: trails, size: 6x7}}
theme:
  any: {template: storybook, theme: NAME, seed: NAME, cover: {design: scene}, batches: *scene}
art:
  any: {template: storybook, theme: farm, art: NAME, batches: *scene}
ages:
  3-5: {template: storybook, theme: farm, ages: NAME, batches: {grid: first, forks: 1, step: 4}}
  4-8: {template: storybook, theme: ocean, ages: NAME, batches: {grid: trails, size: 8x9}}
  6-10: {template: storybook, theme: town, ages: NAME, batches: {grid: streets, size: 8x9}}
  8-12: {template: storybook, theme: castle, ages: NAME, batches: {grid: ramparts, size: 11x13}}
activity:
  any: {template: storybook, theme: farm, batches: {activity: NAME, difficulty: beginner}}
  maze: {template: storybook, theme: farm, batches: *scene}
spread:
  "false": {template: storybook, theme: farm, print: {bleed: true}, batches: {grid: trails, size: 6x7, count: 2}}
  "true": {template: storybook, theme: farm, print: {bleed: true}, batches: {grid: trails, spread: true}}

algorithm:
  any: {art: colour, batches: {algorithm: NAME, size: 14x14}}
rule:
  any: {art: colour, batches: {rule: NAME, size: 7x7}}
  word: {art: colour, batches: {rule: {word: MAZE}, size: 7x7}}
grid:
  any: {art: colour, batches: {grid: NAME, size: 12}}
  triangle: {art: colour, batches: {grid: NAME, size: 17x10}}
  first: {template: storybook, theme: garden, batches: {grid: NAME}}
  trails: {template: storybook, theme: farm, batches: &place {grid: NAME, size: 7x7}}
  streets: {template: storybook, theme: town, batches: *place}
  rooms: {template: storybook, theme: town, batches: *place}
  hedges: {template: storybook, theme: garden, batches: *place}
  islands: {template: storybook, theme: ocean, batches: *place}
  ramparts: {template: storybook, theme: castle, batches: *place}
  tangle: {template: storybook, theme: farm, batches: *place}
  places: {template: storybook, theme: jungle, batches: *place}
