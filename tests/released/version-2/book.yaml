# A config with the keys that version 2 adds. Never edit this file, or the manifest beside it.
version: 1
title: "Version Two"
volume: 2
edition: "volume 2"
logo: sky.png
seed: 2026
template: template.yaml
theme: theme.yaml
art: colour
print: {printer: lulu, binding: coil, ink: premium-colour, bleed: true}
front_matter: [title, {text: "For everyone"}, instructions, contents, progress]
back_matter: [about.md, {title: "More", markdown: "Try **volume 1**.", image: sky.png, qr: "https://example.com"}]
cover: {design: scene, points: ["Trails", "Rules"], ages: "4-8", feature: 1, back_image: sky.png}
formats:
  booklet: {page: {size: a5}, print: {printer: home, binding: booklet}, art: line, language: de}
batches:
  - {name: "Trails", grid: trails, size: 8, count: 2, rule: [none, {collect: 3}], level: easy}
  - name: "Stories"
    size: 8
    theme: space
    art: grey
    stories: [{title: "Lift-off", text: "Fly home.", start: rocket, goal: 🌍}]
    pages_before: [{file: sky.png}]
  - {name: "Flowing", theme: none, grid: [contour, swirl, organic], size: 14, decoys: 1, count: 3}
  - {theme: none, illustration: owl, size: 16}
  - {theme: none, shape: [{text: "Hi you", wrap: true}, {image: kite.svg, take: all}], size: 24x30, count: 2}
  - {background: sky.png, rule: {word: [CAT, DOG]}, count: 2, per_page: 2}
