# Build this book with "mazebook build" and this file's name. Keep text in "double quotes".
title: "{hero} and the Spotted Egg"
subtitle: "A maze adventure"
# author: "Your Name"
seed: "FRESH-SEED"  # decides every maze: keep it to reprint, change it for new ones
ages: 5-8
template: storybook
theme: forest
hero: {name: "Pip", picture: fox}  # see: mazebook list art

page:
  size: letter

print:
  printer: kdp      # or lulu, ingramspark, home
  ink: premium-colour
  bleed: true       # a double page needs it

formats:
  hardcover:
    print: {printer: lulu, binding: hardcover}

cover:
  pictures: [hero, dinosaur-egg, owl]
  blurb: "Somebody has lost an egg, and it is starting to wobble. Lead {hero} through the woods, over the sea and up a volcano to find its mother before it hatches!"

# A double page begins on a left page. Where it would not, a page to colour in is put before it.
front_matter:
  - title
  - copyright
  - belongs-to
  - title: "Bump!"
    text: |
      One morning something rolled down the hill and bumped into {hero}’s door.
      It was an egg, with spots.
      “Somebody must be missing you,” said {hero}. “I will take you home.”
    pictures: [hero, dinosaur-egg]
  - map

back_matter:
  - title: "Bump!"
    text: |
      One morning in spring something bumped into {hero}’s door again.
      It was not an egg. It had grown far too big for that.
      “I followed your footprints,” it said. “Can you come out to play?”
    pictures: [hero, baby-dinosaur]
certificate: true
section_openers: false

defaults:
  level: none

batches:
  - name: "The Old Wood"
    grid: [trails, rooms]
    difficulty: 30..45
    count: 2
    stories:
      - title: "Whose Egg Is It?"
        text: "Eggs come from nests, so the robin should know. Take {hero} to ask her."
        goal: robin
        outfit: glade
        sky: day
      - title: "Too Big for a Robin"
        text: "“Mine are tiny and blue,” says the robin. “Climb up and ask the owl.”"
        goal: owl
        outfit: tree-house
        sky: day

  - name: "The Farm"
    theme: farm
    grid: trails
    spread: true
    size: 16x9
    count: 1
    stories:
      - title: "Over the Valley"
        text: "“It is not mine,” hoots the owl. “Try the farm. It is full of eggs!”"
        goal: barn
        outfit: valley
        sky: day

  - name: "The Hen"
    theme: farm
    grid: [hedges, rooms]
    difficulty: 45..60
    count: 2
    stories:
      - title: "Through the Corn"
        text: "The hen is hiding in the corn. Find her, and do not drop the egg!"
        goal: hen
        outfit: maize
        sky: day
      - title: "Ask the Goose"
        text: "“Ouch! I could never lay that,” clucks the hen. “The goose has travelled. Ask her.”"
        goal: goose
        outfit: barn
        sky: day

  - name: "The Harbour"
    theme: town
    grid: streets
    spread: true
    size: 14x8
    count: 1
    stories:
      - title: "To the Harbour"
        text: "“I saw eggs like that across the sea,” honks the goose. Drive to the harbour and find a boat."
        goal: sailboat
        outfit: town
        sky: day

  - name: "The Sea"
    theme: ocean
    grid: [trails, trails, hedges]
    difficulty: 55..70
    count: 3
    pages_before:
      - title: "Tap, Tap"
        text: |
          That night, down by the harbour, {hero} heard a very small sound. Tap, tap.
          It came from inside the egg.
          “Not yet!” whispered {hero}. “Wait until we find your mother.”
        pictures: [hero, dinosaur-egg]
        theme: town
        sky: night
    stories:
      - title: "All at Sea"
        text: "Turtles lay eggs too. Row between the islands and ask this one."
        goal: turtle
        outfit: sea-lanes
        sky: day
      - title: "Splash!"
        text: "“Not mine,” says the turtle. Then a wave tips the egg overboard. Dive after it!"
        goal: dinosaur-egg
        outfit: reef
        sky: day
      - title: "A Lift from a Whale"
        text: "The egg is safe, but the boat has gone. Swim to the whale and ask for a ride."
        goal: whale
        outfit: coral
        sky: day

  - name: "The Ice"
    theme: winter
    grid: islands
    spread: true
    size: 15x8
    count: 1
    stories:
      - title: "The Wrong Way!"
        text: "The whale has swum to the end of the world. Hop over the ice to the penguin."
        goal: penguin
        outfit: floes
        sky: day

  - name: "The Wizard"
    theme: castle
    grid: [trails, ramparts, rooms]
    difficulty: 65..85
    count: 3
    pages_before:
      - title: "A Cold Egg"
        text: |
          “That is no penguin egg,” said the penguin. “It is shivering!”
          The tapping had stopped.
          {hero} hugged the egg tight. “Who can help us now?”
          “Only the wizard,” said the penguin. “Hurry.”
        pictures: [hero, dinosaur-egg, penguin]
        theme: winter
    stories:
      - title: "Hurry to the Castle"
        text: "The wizard lives beyond the hills. Run, {hero}, and keep that egg warm!"
        goal: castle
        outfit: hillside
        sky: day
      - title: "Along the Walls"
        text: "The gate is shut, but there is the wizard. Climb along the walls to him."
        goal: wizard
        outfit: castle
        sky: day
      - title: "The Crystal Ball"
        text: "“My crystal ball will show its home,” says the wizard. “Now, where did I leave it?”"
        goal: crystal-ball
        outfit: castle
        sky: night

  - name: "The Jungle"
    theme: jungle
    grid: trails
    spread: true
    size: 22x12
    count: 1
    stories:
      - title: "Down the River"
        text: "The ball shows a smoking mountain. The parrot at the river’s end knows the way."
        goal: parrot
        outfit: rainforest
        path: river
        sky: day

  - name: "Smoking Mountain"
    theme: dinosaurs
    grid: [islands, hedges]
    difficulty: 70..130
    count: 2
    stories:
      - title: "Hot, Hot, Hot"
        text: "It is warm here, and the egg is tapping again! Cross the lava. What is that mark?"
        goal: dinosaur-footprint
        outfit: lava
        sky: day
      - title: "Crack!"
        text: "There is a crack in the shell! Follow the footprints through the ferns to a cave."
        goal: cave
        outfit: ferns
        sky: day

  - name: "Home at Last"
    theme: dinosaurs
    grid: ramparts
    spread: true
    size: 18x10
    count: 1
    stories:
      - title: "The Last Climb"
        text: "Beyond the cave, somebody very big is crying beside an empty nest. Go on, {hero}!"
        goal: dinosaur
        outfit: rock
        sky: day

  - name: "Your Own Door"
    grid: trails
    difficulty: 150..160
    count: 1
    pages_before:
      - title: "Just in Time"
        text: |
          {hero} set the egg down. It wobbled. It jumped. Pop!
          “My baby!” cried the dinosaur. “The wind took you, and I have looked everywhere.”
          The baby looked at her, and then it licked {hero} on the nose.
        pictures: [hero, baby-dinosaur, dinosaur]
        theme: dinosaurs
    stories:
      - title: "One More Journey"
        text: "Now it is somebody else’s turn to go home. Lead {hero} back through the wood."
        goal: cottage
        outfit: forest
        sky: night
