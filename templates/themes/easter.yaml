version: 1
summary: "Painted eggs, chicks and spring flowers"
palettes:
  - {ground: hills, texture: grass, sky: "#cdeffb", far: "#9fd98a", land: "#c9ea9a", accent: "#c2337a"}
  - {ground: fields, texture: grass, weather: sun, sky: "#b5e3fa", far: "#a8d977", land: "#dcf0a0", accent: "#6a3fb0"}
  - {ground: woods, texture: grass, sky: "#ffe3ec", far: "#f2b5cf", land: "#c4e8a0", accent: "#b02a6b",
     leaves: "#f7b0c9"}
  - {ground: hills, texture: grass, weather: rainbow, sky: "#d5f0fb", far: "#8fd19f", land: "#bfe8ad", accent: "#1f6fb5"}
  - {ground: fields, texture: grass, sky: "#fff3bf", far: "#b9dc70", land: "#e3ee9f", accent: "#7a3fb0"}
  - {ground: hills, texture: grass, weather: rain, sky: "#ccd9ee", far: "#86bf9a", land: "#b0dfa8", accent: "#5a3fa8"}
  - {ground: woods, texture: grass, sky: "#e6dcfa", far: "#9fcf8f", land: "#d0eeb0", accent: "#17756b"}
  - {ground: hills, texture: grass, weather: sunset, sky: "#ffcfb0", far: "#b5bf7f", land: "#dfe8a0", accent: "#a8306b"}
paths: [stones, track, track]
walls: [hedge, fence]
places:
  ramparts: [chocolate, palace, hay, brick]
  streets: [egg-village, village, canals, toadstools]
  rooms: [egg-workshop, farmhouse, barn, tree-house]
  hedges: [spring, blossom, fence, roses]
  islands: [cocoa, lilies, marsh, clouds]
  tangle: [egg-ribbons, kites, roots, balloons]
  trails: [egg-hunt, tulip-fields, orchard, valley, burrow, hillside]
landmarks:
  - {picture: cherry-tree, size: 1.1}
  - {picture: cottage, size: 1.05}
  - {picture: egg-basket, size: 0.75}
  - {picture: pond, size: 1}
  - {picture: windmill, size: 1.1}
  - {picture: barn, size: 1.05}
  - {picture: birdhouse, size: 0.7}
props:
  - {picture: rabbit, size: 0.42}
  - {picture: sheep, size: 0.6}
  - {picture: chick, size: 0.28}
  - {picture: hen, size: 0.44}
  - {picture: duck, size: 0.42}
  - {picture: hatching-chick, size: 0.32}
  - {picture: butterfly, size: 0.32}
  - {picture: painted-egg, size: 0.32}
  - {picture: striped-egg, size: 0.32}
  - {picture: wheelbarrow, size: 0.55}
plants:
  - {picture: daffodil, size: 0.36}
  - {picture: tulip, size: 0.3}
  - {picture: flower, size: 0.24}
  - {picture: cherry-blossom, size: 0.22}
  - {picture: bush, size: 0.5}
  - {picture: clover, size: 0.22}
horizon:
  - {picture: cherry-tree, size: 0.56}
  - {picture: cottage, size: 0.5}
  - {picture: tree, size: 0.52}
  - {picture: church, size: 0.55}
sky: [sun-face, butterfly, dove]
tasks:
  - {picture: painted-egg, text: "Find {count} painted eggs.", also_in: [egg-basket, easter-bunny]}
  - {picture: chick, text: "Find {count} chicks."}
  - {picture: butterfly, text: "Find {count} butterflies."}
collect: [painted-egg, carrot, striped-egg]
avoid: [fox, bee]
lettering:
  - {font: baloo, colours: ["#ffb0d0", "#ffec8a", "#a8e8ff", "#c4f2a0", "#dcc4ff"], edge: "#5a2f8a", bounce: true}
  - {font: playpen-sans-bold, colours: ["#ffec6a"], edge: "#8a2f7a", bounce: true}
  - {font: baloo, colours: ["#ffffff"], edge: "#2a8a7a"}
stories:  # These, and the tasks, are model-written.
  - {title: "A Basket of Eggs", text: "They must all be hidden by morning.", start: easter-bunny, goal: egg-basket}
  - {title: "The Egg Hunt Begins", text: "The first egg is pink, with a zigzag.", start: girl, goal: painted-egg}
  - {title: "Stripes and Spots", text: "This egg was hidden extra well.", start: boy, goal: striped-egg}
  - {title: "The Grand Prize", text: "There is only one golden egg.", start: rabbit, goal: golden-egg, path: tunnel}
  - {title: "Under Her Wing", text: "Mother Hen is counting her chicks.", start: chick, goal: hen}
  - {title: "Yellow Trumpets", text: "The daffodils say that spring is here.", start: sheep, goal: daffodil}
  - {title: "Hot Cross Buns", text: "They are sticky, spicy and still warm.", start: mouse, goal: hot-cross-bun}
  - {title: "Two Long Ears", text: "Shh! The Easter Bunny is close by.", start: girl, goal: easter-bunny}
  - {title: "Ears First!", text: "The chocolate bunny is starting to melt.", start: boy, goal: chocolate-bunny}
  - {title: "Fifty Eggs to Paint", text: "But where has the brush got to?", start: easter-bunny, goal: paintbrush}
  - {title: "Cheep, Cheep!", text: "This egg had a surprise inside.", start: hen, goal: hatching-chick}
  - {title: "The First Swim", text: "The ice has gone from the pond.", start: duck, goal: pond, path: river}
  - {title: "A Cloud of Pink", text: "The cherry tree is in full bloom.", start: bee, goal: cherry-tree}
  - {title: "Tulip Time", text: "The bulb has slept all winter long.", start: butterfly, goal: tulip}
  - {title: "The Easter Bonnet", text: "The parade cannot start without it.", start: grandma, goal: sun-hat}
  - {title: "A Well-Earned Snack", text: "Hiding eggs is hungry work.", start: easter-bunny, goal: carrot}
  - {title: "A Spring Lamb", text: "It has only just learned to jump.", start: dog, goal: sheep}
  - {title: "Two Blue Eggs", text: "These ones did not need any paint.", start: bird, goal: nest}
  - {title: "Not Painted Yet", text: "One plain egg has been forgotten.", start: goose, goal: egg, path: river}
  - {title: "April Showers", text: "First sun, then rain, then sun again!", start: frog, goal: umbrella, sky: rain}
  - {title: "Easter Bells", text: "They are ringing all over the village.", start: sheep, goal: bell}
  - {title: "Fresh and Green", text: "The new clover is soft and sweet.", start: rabbit, goal: clover}
  - {title: "Wiggle, Wiggle", text: "The spring rain has woken the worm.", start: chick, goal: worm}
  - {title: "All the Colours", text: "Pink, blue or yellow: which comes first?", start: easter-bunny, goal: palette}
  - {title: "Easter Tea", text: "The biggest slice has a berry on top.", start: grandpa, goal: cake-slice}
  - {title: "Wake Up, It’s Spring!", text: "The winter sleep is over.", start: hedgehog, goal: clock}
  - {title: "A Daisy Chain", text: "It needs just one more flower.", start: ladybird, goal: flower}
  - {title: "Tie a Bow", text: "The Easter basket needs a ribbon.", start: girl, goal: ribbon}
  - {title: "A Spring Breeze", text: "It is the best day for flying a kite.", start: boy, goal: kite, sky: day}
  - {title: "Snap!", text: "There is a square for everyone.", start: squirrel, goal: chocolate}
  - {title: "Puddle Jumping", text: "One boot has come off with a splash.",
     start: duck, goal: boot, path: river, sky: rain}
  - {title: "An Empty Basket", text: "It will not be empty for long.", start: hen, goal: basket}
  - {title: "Sugar Eggs", text: "One sweet has rolled out of the nest.", start: mouse, goal: candy, path: tunnel}
  - {title: "Where Are They Hidden?", text: "Every egg is marked on the map.", start: easter-bunny, goal: map}
  - {title: "Sun and Rain Together", text: "Look what they have made!", start: sheep, goal: rainbow, sky: day}
  - {title: "Two Tiny Leaves", text: "The seed has come up at last.", start: caterpillar, goal: seedling}
  - {title: "Moving In", text: "It is time to build this year’s nest.", start: robin, goal: birdhouse}
  - {title: "A Ball of Fluff", text: "The chick is only one day old.", start: cat, goal: little-chick}
  - {title: "Flowers for the Table", text: "The guests will be here at noon.", start: grandma, goal: bouquet, sky: day}
  - {title: "New in the Barn", text: "Three babies were born in the night.", start: goat, goal: barn}
  - {title: "The First Butterfly", text: "It is drying its wings in the sun.",
     start: rabbit, goal: butterfly, sky: day}
  - {title: "Too Many to Carry", text: "This calls for a wheelbarrow.", start: easter-bunny, goal: wheelbarrow}
  - {title: "Sowing Seeds", text: "Now they need a little water.", start: grandpa, goal: watering-can, sky: day}
  - {title: "The Easter Loaf", text: "It has risen round and golden.", start: goose, goal: bread}
  - {title: "Follow the Leader", text: "The duck is leading the spring parade.", start: chick, goal: duck}
  - {title: "The Egg-and-Spoon Race", text: "Steady hands win the medal.", start: girl, goal: medal}
  - {title: "Hop, Hop, Hop", text: "A baby rabbit has left its burrow.", start: boy, goal: rabbit}
  - {title: "All Done!", text: "Every egg is hidden. Time for a rest.", start: easter-bunny, goal: bed}
