version: 1
summary: "Barns, fields and farm animals"
palettes:
  - {ground: fields, texture: grass, sky: "#bfe7fb", far: "#8fcb6a", land: "#b5df7f", accent: "#d8432f"}
  - {ground: hills, texture: grass, weather: sunset, sky: "#ffb88f", far: "#9a8f6a", land: "#d5d480", accent: "#8f2a3f"}
  - {ground: hills, texture: grass, sky: "#ffe9b8", far: "#b9cf62", land: "#cfe48a", accent: "#c4571a"}
  - {ground: hills, texture: grass, weather: rainbow, sky: "#c9ecfb", far: "#86c977", land: "#b0e08f", accent: "#6a3fb0"}
  - {ground: fields, texture: grass, sky: "#d5f0f5", far: "#e9c85f", land: "#f3dd8b", accent: "#b8452c"}
  - {ground: hills, texture: grass, weather: rain, sky: "#c4d1e0", far: "#6fa583", land: "#9fcf94", accent: "#1f4f8f"}
  - {ground: hills, texture: grass, sky: "#cdeafe", far: "#6fbf7a", land: "#9fd98c", accent: "#2a6fb0"}
  - {ground: hills, texture: grass, weather: sun, sky: "#a8defa", far: "#7cc46e", land: "#c2e68a", accent: "#c2381f"}
  - {ground: woods, texture: grass, sky: "#ffd9c7", far: "#7db869", land: "#bfe08f", accent: "#a23c6c"}
  - {ground: night, texture: grass, weather: fair, sky: "#26336b", far: "#2f5a5f", land: "#6fa583", accent: "#ffd95a"}
  - {ground: woods, texture: grass, weather: fair, sky: "#fbe6c9", far: "#d98e45", land: "#e3d184", accent: "#9a3a1f",
     leaves: "#e8933a"}
paths: [track, track, stones]
walls: [fence, hedge]
places:
  ramparts: [hay, timber, barnyard, dry-stone]
  streets: [lanes, village, canals]
  rooms: [barn, farmhouse, tree-house, burrow]
  hedges: [maize, hedge, straw, stone, beech, fence]
  islands: [marsh, mud, lilies, clouds]
  tangle: [kites, wool, roots, balloons, leads, fishing]
  trails: [meadow, fields, valley, burrow, hillside, coast, orchard]
landmarks:
  - {picture: barn, size: 1.15}
  - {picture: windmill, size: 1.15}
  - {picture: tree, size: 1.1}
  - {picture: pond, size: 1}
  - {picture: cottage, size: 1.05}
  - {picture: hay, size: 0.75}
  - {picture: well, size: 0.8}
  - {picture: tractor, size: 0.85}
props:
  - {picture: cow, size: 0.8}
  - {picture: sheep, size: 0.62}
  - {picture: pig, size: 0.6}
  - {picture: goat, size: 0.62}
  - {picture: hen, size: 0.42}
  - {picture: rooster, size: 0.45}
  - {picture: duck, size: 0.42}
  - {picture: goose, size: 0.48}
  - {picture: rabbit, size: 0.38}
  - {picture: fence, size: 0.55}
  - {picture: bucket, size: 0.3}
  - {picture: chick, size: 0.26}
plants:
  - {picture: sunflower, size: 0.44}
  - {picture: wheat, size: 0.38}
  - {picture: bush, size: 0.5}
  - {picture: flower, size: 0.24}
  - {picture: tulip, size: 0.27}
  - {picture: clover, size: 0.22}
  - {picture: seedling, size: 0.24}
horizon:
  - {picture: tree, size: 0.55}
  - {picture: barn, size: 0.6}
  - {picture: windmill, size: 0.65}
  - {picture: cottage, size: 0.5}
  - {picture: hay, size: 0.32}
  - {picture: fir-tree, size: 0.5}
sky: [sun-face, dove]
tasks:
  - {picture: ladybird, text: "Find {count} ladybirds."}
  - {picture: egg, text: "Find {count} eggs.", also_in: [nest]}
  - {picture: apple, text: "Find {count} apples.", also_in: [bush]}
collect: [carrot, apple, egg]
avoid: [fox, wolf]
lettering:
  - {font: baloo, colours: ["#ffd629"], edge: "#8a2415"}
  - {font: playpen-sans-bold, colours: ["#ffffff"], edge: "#b8321f", bounce: true}
  - {font: baloo, colours: ["#ff7a59", "#ffd629", "#8fdc5a", "#6fc9ff"], edge: "#4a2c1a", bounce: true}
stories:  # These, and the tasks, are model-written.
  - {title: "Home to the Barn", text: "The work is done, and the barn door is open.", start: tractor, goal: barn}
  - {title: "Mother Hen Is Calling", text: "Cluck, cluck! She has found something to share.", start: chick, goal: hen}
  - {title: "A Crunchy Carrot", text: "Only one carrot is left, and it is a big one.", start: rabbit, goal: carrot}
  - {title: "Time for a Swim", text: "It is a hot day, but the pond is cool.",
     start: duck, goal: pond, path: river, sky: day}
  - {title: "Sweet Hay", text: "The hay is soft, dry and warm from the sun.", start: cow, goal: hay, sky: day}
  - {title: "An Apple a Day", text: "Thump! The reddest apple has just fallen.", start: horse, goal: apple}
  - {title: "A Cosy Kennel", text: "There is a new blanket in the kennel.", start: dog, goal: kennel}
  - {title: "Say Cheese!", text: "What is that smell? It must be cheese.", start: mouse, goal: cheese, path: tunnel}
  - {title: "Corn on the Cob", text: "The first corn of the year is ripe.", start: pig, goal: corn}
  - {title: "A Lucky Find", text: "One clover has four leaves instead of three.", start: sheep, goal: clover}
  - {title: "Milk Time", text: "The farmer has poured a glass of fresh milk.", start: cat, goal: milk}
  - {title: "The Tallest Flower", text: "The sunflower has opened at last.", start: bee, goal: sunflower, sky: day}
  - {title: "Off to the Mill", text: "The sails are turning, and the flour is ready.", start: donkey, goal: windmill}
  - {title: "Crisp and Green", text: "The snails have not found this lettuce yet.", start: goat, goal: lettuce}
  - {title: "Back to the Nest", text: "The eggs must not get cold.", start: goose, goal: nest}
  - {title: "Pumpkin Day", text: "This pumpkin is too heavy to lift.", start: pickup, goal: big-pumpkin, path: road}
  - {title: "Stuck in the Mud", text: "Squelch! One boot has been left behind.", start: farmer, goal: boot, sky: rain}
  - {title: "Golden Grain", text: "The wheat is ready for the harvest.", start: hen, goal: wheat}
  - {title: "A New Pony", text: "A pony has come to live on the farm.", start: girl, goal: horse}
  - {title: "Vroom, Vroom!", text: "There is a free seat on the tractor.", start: boy, goal: tractor}
  - {title: "One Sheep Short", text: "Nine sheep are home. Where is the tenth?", start: dog, goal: sheep}
  - {title: "Rise and Shine", text: "The alarm clock will not stop ringing!", start: rooster, goal: clock, sky: day}
  - {title: "Still Warm", text: "The hen has laid an egg in a secret place.", start: grandma, goal: egg}
  - {title: "Fresh from the Oven", text: "The whole farm smells of warm bread.", start: mouse, goal: bread}
  - {title: "The Lonely Scarecrow", text: "Nobody has said hello to him all week.", start: blackbird, goal: scarecrow}
  - {title: "A Full Load", text: "The wheelbarrow is piled high with vegetables.", start: grandpa, goal: wheelbarrow}
  - {title: "Deep, Cool Water", text: "The best water comes from the old well.", start: donkey, goal: well}
  - {title: "Dig for Dinner", text: "A giant potato is waiting to be dug up.", start: pig, goal: potato, path: tunnel}
  - {title: "Soft as a Sheep", text: "A ball of new wool has rolled away.", start: cat, goal: wool}
  - {title: "Moo!", text: "The cow says that it is time for milking.", start: farmer, goal: cow}
  - {title: "Tap, Tap, Crack!", text: "A chick is coming out of its shell.", start: duck, goal: hatching-chick}
  - {title: "Gone with the Wind", text: "A gust has blown the straw hat away.", start: goat, goal: sun-hat}
  - {title: "Pie for Tea", text: "The pie is just cool enough to cut.", start: boy, goal: pie}
  - {title: "The Early Bird", text: "A worm has popped up to see the sunrise.", start: hen, goal: worm, sky: day}
  - {title: "Pick Your Own", text: "The sweetest strawberry is hard to spot.", start: girl, goal: strawberry}
  - {title: "Best in Show", text: "The winner gets a big red bow.", start: horse, goal: ribbon}
  - {title: "Ding-a-Ling", text: "The cow has lost her bell again.", start: sheep, goal: bell}
  - {title: "Peas in a Pod", text: "Pop! The pod is full to bursting.", start: turkey, goal: peas}
  - {title: "Clank and Rattle", text: "Something needs mending, and quickly.",
     start: tractor, goal: toolbox, path: road}
  - {title: "A Hole in the Bucket", text: "Drip, drip! The bucket is leaking.",
     start: goose, goal: bucket, path: river}
  - {title: "A Tiny Tree", text: "It looks like a tree, but it is broccoli.",
     start: rabbit, goal: broccoli, path: tunnel}
  - {title: "Runny Honey", text: "The bees have filled a whole pot.", start: grandma, goal: honey}
  - {title: "After the Shower", text: "A rainbow has come out over the farm.", start: cow, goal: rainbow, sky: day}
  - {title: "Piglet on the Run", text: "Oink! Somebody left the gate open.", start: farmer, goal: pig}
  - {title: "Quack, Quack!", text: "The duck has some news to tell.", start: frog, goal: duck, path: river}
  - {title: "The Barn Dance", text: "Nobody can dance without the fiddle.", start: grandpa, goal: violin, sky: night}
  - {title: "Ripe and Red", text: "Yesterday this tomato was still green.", start: turkey, goal: tomato}
  - {title: "A Farmhouse Breakfast", text: "The pancakes are stacked up high.", start: dog, goal: pancakes, sky: day}
