version: 1
summary: "Fish, reefs and sunken treasure"
palettes:
  - {ground: sea, texture: bubbles, sky: "#c9f1fb", far: "#f6dfa4", land: "#7fd2ee", accent: "#0e5fa8"}
  - {ground: sea, texture: bubbles, weather: sunset, sky: "#ffbf9a", far: "#f0cf9a", land: "#7fb8e0", accent: "#8f2a3f"}
  - {ground: sea, texture: bubbles, sky: "#d8f8f0", far: "#f9e6b8", land: "#7edbd0", accent: "#d9482f"}
  - {ground: sea, texture: bubbles, weather: sun, sky: "#a8e3fa", far: "#f9e6b8", land: "#6fcfe0", accent: "#c2381f"}
  - {ground: sea, texture: bubbles, sky: "#bfe3ff", far: "#efd39a", land: "#6db8ee", accent: "#23408f"}
  - {ground: sea, texture: bubbles, weather: rainbow, sky: "#d5f0fb", far: "#f6dfa4", land: "#8fd0f0", accent: "#6a3fb0"}
  - {ground: sea, texture: bubbles, sky: "#1d4f91", far: "#c9b98a", land: "#3583c4", accent: "#ffe066"}
paths: [current, track, current]
walls: [coral]
places:
  ramparts: [sunken, sand]
  streets: [seabed, canals]
  rooms: [wreck, ship, liner]
  hedges: [coral, kelp]
  islands: [desert, floes]
  tangle: [fishing, hoses]
  trails: [open-water, reef, sea-lanes, trench, sea-cave]
landmarks:
  - {picture: coral, size: 1}
  - {picture: blue-whale, size: 1.2}
  - {picture: shark, size: 1}
  - {picture: submarine, size: 1}
  - {picture: anchor, size: 0.8}
  - {picture: treasure, size: 0.8}
props:
  - {picture: turtle, size: 0.6}
  - {picture: octopus, size: 0.6}
  - {picture: dolphin, size: 0.75}
  - {picture: jellyfish, size: 0.46}
  - {picture: pufferfish, size: 0.4}
  - {picture: squid, size: 0.5}
  - {picture: crab, size: 0.36}
  - {picture: lobster, size: 0.44}
plants:
  - {picture: seaweed, size: 0.48}
  - {picture: tropical-fish, size: 0.34}
  - {picture: fish, size: 0.34}
  - {picture: coral, size: 0.42}
  - {picture: bubbles, size: 0.26}
horizon:
  - {picture: sailboat, size: 0.55}
  - {picture: island, size: 0.62}
  - {picture: lighthouse, size: 0.62}
sky: []
tasks:
  - {picture: starfish, text: "Find {count} starfish.", also_in: [coral]}
  - {picture: shell, text: "Find {count} shells.", also_in: [beach]}
  - {picture: shrimp, text: "Find {count} shrimps.", also_in: [lobster]}
collect: [starfish, coin]
avoid: [shark, jellyfish]
stories:  # These, and the tasks, are model-written.
  - title: "Sunken Treasure"
    text: "Help the octopus find the treasure."
    start: octopus
    goal: treasure
  - title: "Hide and Seek"
    text: "Guide the little fish to the coral."
    start: tropical-fish
    goal: coral
  - title: "A New Home"
    text: "Help the crab find a shell."
    start: crab
    goal: shell
  - title: "Play Ball!"
    text: "Lead the seal to the ball."
    start: seal
    goal: basketball
  - title: "Dive, Dive!"
    text: "Steer the submarine to the lost anchor."
    start: submarine
    goal: anchor
  - title: "Turtle Island"
    text: "Help the turtle swim to the island."
    start: turtle
    goal: island
  - title: "A Sparkling Gem"
    text: "Lead the mermaid to the gem."
    start: mermaid
    goal: gem
  - title: "Whale Song"
    text: "Help the baby whale find its mother."
    start: whale
    goal: blue-whale
  - title: "Race the Boat"
    text: "Help the dolphin catch up with the sailing boat."
    start: dolphin
    goal: sailboat
  - title: "Home to Port"
    text: "Steer the ship to the lighthouse."
    start: ship
    goal: lighthouse
  - title: "Star of the Sea"
    text: "Guide the jellyfish to the starfish."
    start: jellyfish
    goal: starfish
  - title: "Shark’s Snack"
    text: "Help the shark find the pizza."
    start: shark
    goal: pizza
  - title: "The Lost Crown"
    text: "Lead the lobster to the golden crown."
    start: lobster
    goal: crown
  - title: "Seaweed Salad"
    text: "Help the pufferfish reach the seaweed."
    start: pufferfish
    goal: seaweed
  - title: "The Secret Cave"
    text: "Guide the squid to its cave."
    start: squid
    goal: cave
  - title: "Splash!"
    text: "Help the penguin catch the fish."
    start: penguin
    goal: fish
