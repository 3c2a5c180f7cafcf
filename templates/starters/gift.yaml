# Build this book with "mazebook build" and this file's name. Keep text in "double quotes".
title: "{hero} and the Fallen Star"
subtitle: "A maze adventure, made for you"
seed: "FRESH-SEED"  # decides every maze: keep it to reprint, change it for new ones
ages: 5-8
template: storybook
theme: garden

hero:
  name: "Mia"       # with "{name}", "mazebook run" makes a book for each child on a list
  child: girl       # or boy; or, in place of child and hair, photo: face.jpg
  skin: 3           # from 1, the lightest, to 5
  hair: brown       # or black, blond, red, grey

page:
  size: letter

print:
  printer: lulu     # or kdp, ingramspark, home
  binding: hardcover
  ink: premium-colour
  bleed: true       # a double page needs it

formats:
  paperback:
    print: {printer: kdp, binding: paperback}

cover:
  pictures: [hero, bright-star, dragon]
  blurb: "A little star has fallen out of the sky and lost its light. It needs a spark, a shimmer and a twinkle, and only {hero} can find them before morning."

# A double page begins on a left page. Where it would not, a page to colour in is put before it.
front_matter:
  - title
  - {title: "For {hero}", text: "who always finds a way", pictures: [hero]}
  - map
  - title: "A Light in the Garden"
    text: |
      {hero} was nearly asleep when something bright fell past the window.
      It landed in the garden with a soft little thump.
      Then somebody sneezed.
    pictures: [hero, teddy-bear]
    sky: night

back_matter:
  - title: "Look Up"
    text: |
      In the morning {hero} thought that it had all been a dream.
      But that night there was a new star over the garden, brighter than all the rest. It winked.
      The Moon has named it {hero}. Look out of your window tonight, and wave.
    pictures: [hero, bright-star]
    sky: night

certificate: true
section_openers: false

defaults:
  level: none

batches:
  - name: "The Garden"
    grid: [rooms, hedges, trails]
    difficulty: 30..42
    count: 3
    stories:
      - title: "On Tiptoe"
        text: "It is dark outside. Creep up to the attic, {hero}, and fetch the torch."
        goal: torch
        outfit: house
        sky: night
      - title: "Who Sneezed?"
        text: "Something is glowing between the hedges, but only just. Go and see."
        goal: star
        outfit: hedge
        sky: night
      - title: "Ask the Owl"
        text: "“I fell, and my light went out,” sniffs the star. The owl will know what to do."
        goal: owl
        outfit: orchard
        sky: night

  - name: "The Town"
    theme: town
    grid: streets
    spread: true
    size: 14x8
    count: 1
    pages_before:
      - title: "Three Things"
        text: |
          “A star needs three things to shine,” said the owl. “A spark from a dragon, a shimmer from the sea, and a twinkle from the ice.”
          {hero} tucked the star into a pocket.
          “Then we had better be quick.”
        pictures: [hero, star, owl]
        theme: garden
        sky: night
    stories:
      - title: "The Midnight Train"
        text: "Only one train goes to Dragon Land. Drive through the sleeping town and catch it!"
        goal: train
        outfit: town
        sky: night

  - name: "A Spark"
    theme: castle
    grid: [trails, rooms]
    difficulty: 40..50
    count: 2
    stories:
      - title: "Dragon Land"
        text: "Here it is still daytime! Toot the whistle, {hero}, and steer for the castle."
        goal: castle
        path: rails
        sky: day
      - title: "A Grumpy Dragon"
        text: "“He never breathes fire before tea,” says the cook. Fetch the cake from upstairs."
        goal: cake
        outfit: castle
        sky: day

  - name: "The Dragon"
    theme: castle
    grid: ramparts
    spread: true
    size: 14x8
    count: 1
    stories:
      - title: "Cake for a Spark"
        text: "The dragon is on the highest tower. Take him the cake, and hold up the star."
        goal: dragon
        outfit: castle
        sky: day

  - name: "A Shimmer"
    theme: ocean
    grid: [trails, hedges, rooms]
    difficulty: 55..70
    count: 3
    pages_before:
      - title: "Whoosh!"
        text: |
          The dragon ate the cake in one bite. Then he hiccupped, and out flew a spark.
          The star grew warm in {hero}’s hands.
          “That is one,” it giggled. “Now for the sea!”
        pictures: [hero, star, dragon]
        theme: castle
    stories:
      - title: "Row, {hero}, Row"
        text: "Where does the sea keep its shimmer? Row out and ask the dolphin."
        goal: dolphin
        outfit: sea-lanes
        sky: day
      - title: "Down Among the Coral"
        text: "“In a pearl,” says the dolphin, “and the mermaid knows where.” Dive down to her."
        goal: mermaid
        outfit: coral
        sky: day
      - title: "The Sunken Ship"
        text: "“It is in the old wreck,” sings the mermaid. Find the pearl, and that makes two!"
        goal: pearl
        outfit: wreck
        sky: day

  - name: "The Ice"
    theme: winter
    grid: islands
    spread: true
    size: 15x8
    count: 1
    stories:
      - title: "Hop, Hop, Brrr"
        text: "The star is shimmering! Now cross the ice to the polar bear, who guards the twinkle."
        goal: polar-bear
        outfit: floes
        sky: day

  - name: "A Twinkle"
    theme: winter
    grid: [trails, ramparts]
    difficulty: 75..85
    count: 2
    stories:
      - title: "Borrow My Sledge"
        text: "“The twinkle is in my ice palace,” growls the bear. “The snowman has the key.”"
        goal: snowman
        outfit: snowy-slope
        path: ice
        sky: day
      - title: "The Ice Palace"
        text: "In you go! The last thing that the star needs is in the crystal at the very top."
        goal: crystal
        outfit: ice
        sky: night

  - name: "Lift-Off"
    theme: space
    grid: [trails, islands, streets]
    difficulty: 80..95
    count: 3
    pages_before:
      - title: "Shine!"
        text: |
          A spark, a shimmer and a twinkle. The star shone so brightly that the snow turned gold.
          But it did not smile.
          “I can shine,” it said, “but I cannot fly.”
          “Then I will take you,” said {hero}.
        pictures: [hero, bright-star, polar-bear]
        theme: winter
        sky: night
    stories:
      - title: "Three, Two, One"
        text: "Up they go, in the snowman’s flying saucer! Ask the astronaut which way is home."
        goal: astronaut
        outfit: starfield
        sky: night
      - title: "Out of Fuel"
        text: "The saucer coughs and stops. Leap from rock to rock, and fetch the robot to mend it."
        goal: robot
        outfit: asteroids
      - title: "One New Battery"
        text: "“Beep! You need a battery,” says the robot. Drive to it. It is nearly morning!"
        goal: battery
        outfit: moon-base

  - name: "The Moon"
    theme: space
    grid: trails
    spread: true
    size: 22x12
    count: 1
    stories:
      - title: "Home to the Sky"
        text: "The Moon has counted her stars three times, and one is missing. Fly, {hero}, fly!"
        goal: moon-face
        outfit: starfield
        sky: night

  - name: "Bedtime"
    grid: rooms
    difficulty: 70..80
    count: 1
    pages_before:
      - title: "Goodbye, Little Star"
        text: |
          “There you are!” cried the Moon, and all the other stars cheered.
          The little star hugged {hero} with all five points.
          Then the Moon let down a moonbeam, and {hero} slid all the way home.
        pictures: [hero, bright-star, moon-face]
        theme: space
        sky: night
    stories:
      - title: "Back to Bed"
        text: "Shh! Everyone is still asleep. Tiptoe upstairs before the sun comes up."
        goal: bed
        outfit: house
        sky: night
