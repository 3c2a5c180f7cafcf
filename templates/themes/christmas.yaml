version: 1
summary: "Santa, reindeer and gingerbread"
palettes:
  - {ground: woods, texture: snow, weather: snow, sky: "#b9dcf5", far: "#7fb0b5", land: "#e3f0fa", accent: "#c0262f"}
  - {ground: night, texture: snow, sky: "#1c2a66", far: "#5f7fbf", land: "#b5cbee", accent: "#ffe066"}
  - {ground: hills, texture: snow, weather: sunset, sky: "#ffc9b5", far: "#c9a9d1", land: "#f3e6f2", accent: "#a01f35"}
  - {ground: mountains, texture: snow, sky: "#c9ecf0", far: "#8fc0c9", land: "#dcf2f2", accent: "#17694a"}
  - {ground: town, texture: snow, weather: snow, sky: "#9fb9e8", far: "#8f9fcf", land: "#dfe9f8", accent: "#a01f35"}
  - {ground: woods, texture: snow, sky: "#ffeec9", far: "#8fbfa8", land: "#f2f0e6", accent: "#c0262f"}
  - {ground: night, texture: snow, weather: snow, sky: "#3a2566", far: "#7a6fbf", land: "#c9c4ee", accent: "#ffd95a"}
  - {ground: hills, texture: snow, weather: sun, sky: "#a5dcfa", far: "#b4d3ef", land: "#e6f4fc", accent: "#17694a"}
  - {ground: woods, texture: snow, sky: "#fbdcdc", far: "#a8b9d1", land: "#eceaf8", accent: "#8f1f5a"}
paths: [ice, track, stones]
walls: [ice, hedge]
places:
  ramparts: [gingerbread, north-pole, ice]
  streets: [lit-village, sweet-village, igloos]
  rooms: [workshop, festive-house]
  hedges: [holly, icing, snow]
  islands: [cocoa, floes]
  tangle: [baubles, ribbons]
  trails: [tree-farm, sweet-land, snowy-slope, frozen-coast, snowy-woods, winter-burrow]
landmarks:
  - {picture: christmas-tree, size: 1.1}
  - {picture: gingerbread-house, size: 1}
  - {picture: sleigh, size: 0.95}
  - {picture: snowy-tree, size: 1.1}
  - {picture: snowman, size: 0.85}
  - {picture: igloo, size: 0.9}
  - {picture: cottage, size: 1}
props:
  - {picture: reindeer, size: 0.75}
  - {picture: christmas-elf, size: 0.58}
  - {picture: penguin, size: 0.5}
  - {picture: robin, size: 0.34}
  - {picture: rabbit, size: 0.38}
  - {picture: gingerbread-man, size: 0.48}
  - {picture: snowman, size: 0.58}
  - {picture: present, size: 0.36}
  - {picture: sack, size: 0.48}
  - {picture: sledge, size: 0.46}
plants:
  - {picture: snowy-tree, size: 0.66}
  - {picture: candy-cane, size: 0.36}
  - {picture: holly, size: 0.28}
  - {picture: snowflake, size: 0.26}
  - {picture: fir-tree, size: 0.52}
horizon:
  - {picture: snowy-tree, size: 0.58}
  - {picture: house, size: 0.5}
  - {picture: christmas-tree, size: 0.55}
  - {picture: church, size: 0.55}
sky: [bright-star, angel, robin]
tasks:
  - {picture: candy-cane, text: "Find {count} candy canes."}
  - {picture: bauble, text: "Find {count} baubles.", also_in: [christmas-tree]}
  - {picture: present, text: "Find {count} presents.", also_in: [sack, sleigh]}
collect: [present, bauble, candy-cane]
avoid: [flame, wolf]
lettering:
  - {font: baloo, colours: ["#ff4f4a", "#ffffff"], edge: "#14502f", bounce: true}
  - {font: playfair-display-bold, colours: ["#ffe08a"], edge: "#9a1420"}
  - {font: playpen-sans-bold, colours: ["#ffffff"], edge: "#b5141f", bounce: true}
stories:  # These, and the tasks, are model-written.
  - {title: "Down the Chimney", text: "It looks like rather a tight squeeze.", start: santa, goal: chimney, sky: night}
  - {title: "Ready for Take-Off", text: "The sleigh is packed, and it is nearly midnight.",
     start: reindeer, goal: sleigh, sky: night}
  - {title: "One Last Present", text: "It fell off the back of the sleigh.", start: christmas-elf, goal: present}
  - {title: "Trim the Tree", text: "All the lights are twinkling.", start: girl, goal: christmas-tree}
  - {title: "Hang Up Your Stocking", text: "It must be in its place by bedtime.", start: boy, goal: stocking}
  - {title: "The Star on Top", text: "The tree is not finished without it.", start: angel, goal: bright-star}
  - {title: "Good Enough to Eat", text: "The roof is icing, and the door is sweets.",
     start: gingerbread-man, goal: gingerbread-house}
  - {title: "Deck the Halls", text: "The holly is bright with berries.", start: robin, goal: holly}
  - {title: "Pudding Time", text: "There is a lucky coin hidden inside.",
     start: mouse, goal: christmas-pudding, path: tunnel}
  - {title: "Red and White Stripes", text: "It tastes of peppermint.", start: snowman, goal: candy-cane}
  - {title: "Round and Shiny", text: "A bauble has rolled away from the tree.", start: cat, goal: bauble}
  - {title: "The Missing Sack", text: "Every single toy is in it!", start: santa, goal: sack}
  - {title: "The Toy Parade", text: "The toys march when the drum begins.", start: nutcracker, goal: drum}
  - {title: "Give It a Shake", text: "There is a tiny snowstorm inside.", start: penguin, goal: snow-globe}
  - {title: "A Welcome on the Door", text: "The wreath has a big red bow.", start: grandma, goal: wreath}
  - {title: "A Snack for the Journey", text: "A kind child has left out a carrot.", start: reindeer, goal: carrot}
  - {title: "Thank You, Santa!", text: "There is a biscuit on the plate.", start: santa, goal: biscuit}
  - {title: "Dear Santa", text: "One letter has not been opened yet.", start: christmas-elf, goal: letter}
  - {title: "Ho, Ho, Ho!", text: "Who is that, with the big white beard?", start: girl, goal: santa}
  - {title: "Hoofbeats on the Roof", text: "One of the reindeer has landed early.",
     start: boy, goal: reindeer, sky: night}
  - {title: "The Very Last House", text: "Everyone inside is fast asleep.", start: sleigh, goal: cottage, sky: night}
  - {title: "Jingle Bells", text: "A bell has dropped off the harness.", start: polar-bear, goal: bell}
  - {title: "Made in the Workshop", text: "This teddy needs only a bow.", start: christmas-elf, goal: teddy-bear}
  - {title: "Check It Twice", text: "Where is the list of good children?", start: santa, goal: scroll}
  - {title: "Silent Night", text: "One small candle lights the whole room.", start: angel, goal: candle, sky: night}
  - {title: "Run, Run, Run!", text: "The gingerbread man has left the oven.", start: dog, goal: gingerbread-man}
  - {title: "The Wooden Soldier", text: "He comes to life on Christmas Eve.", start: grandpa, goal: nutcracker}
  - {title: "Paper Wings", text: "The little angel has fallen off the tree.", start: mouse, goal: angel}
  - {title: "All Wrapped Up", text: "The last parcel still needs a bow.", start: cat, goal: ribbon}
  - {title: "A Gift from Grandma", text: "She has been knitting since October.", start: snowman, goal: scarf}
  - {title: "Carols at the Door", text: "The singers have lost their songbook.", start: girl, goal: book}
  - {title: "Toot Round the Tree", text: "The toy train is ready for its first trip.", start: boy, goal: train}
  - {title: "Wet Paint", text: "A hundred toys still need their colours.", start: christmas-elf, goal: paintbrush}
  - {title: "Around the World Tonight", text: "It is a long way to go without a map.",
     start: santa, goal: map, sky: night}
  - {title: "Christmas Cards", text: "Today is the last day to post them.", start: robin, goal: postbox, sky: day}
  - {title: "At the Bottom of the Stocking", text: "There is always an orange in the toe.",
     start: rabbit, goal: orange, path: tunnel}
  - {title: "Warm Up!", text: "The cocoa has cream on top.", start: gingerbread-man, goal: cocoa}
  - {title: "The Snowman’s Wish", text: "He has never had a Christmas visitor.", start: reindeer, goal: snowman}
  - {title: "Pop! Bang!", text: "The Christmas party is starting.", start: penguin, goal: party-popper}
  - {title: "The Sugar Plum Fairy", text: "She is waiting to begin her dance.", start: nutcracker, goal: fairy}
  - {title: "Baking Day", text: "The kitchen smells of cinnamon.", start: grandma, goal: pie}
  - {title: "By the Open Fire", text: "The chestnuts are ready to roast.",
     start: squirrel, goal: chestnut, path: tunnel}
  - {title: "A Sooty Boot", text: "It got stuck in the last chimney.", start: santa, goal: boot}
  - {title: "Skating by Starlight", text: "The music has started at the rink.",
     start: polar-bear, goal: ice-skate, sky: night}
  - {title: "Santa’s Little Helper", text: "The elf has too many parcels to carry.", start: dog, goal: christmas-elf}
  - {title: "Glad Tidings", text: "The good news needs a fanfare.", start: angel, goal: trumpet}
  - {title: "Back to the North Pole", text: "All the presents have been delivered.", start: sleigh, goal: igloo}
  - {title: "Is It Morning Yet?", text: "Christmas Day is only one sleep away.", start: boy, goal: clock, sky: night}
