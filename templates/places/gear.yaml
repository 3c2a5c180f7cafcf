# What the book's hero rides in or wears. A page takes the first entry of which one `for` has only words that describe it:
# its grid, its outfit, its path, and its palette's ground, texture and weather.
# `rides` is a piece that the hero sits in, `behind` and `over` are pieces at the head, and `back` is one at the feet.
saucer: {for: [space trails, space streets, space first], rides: hero-saucer, behind: hero-helmet, pose: wave}
moon-car: {for: [craters streets], rides: hero-car, behind: hero-helmet}
spacesuit: {for: [space, craters], behind: hero-helmet, back: hero-tanks, pose: leap}
holding: {for: [tangle]}
boat: {for: [river, sea-lanes], rides: hero-boat, pose: wave}
leaping: {for: [islands], back: hero-rucksack, pose: leap}
diver: {for: [underwater], behind: hero-helmet, back: hero-tanks}
indoors: {for: [rooms]}
sea-diver: {for: [sea], behind: hero-helmet, back: hero-tanks, pose: leap}
engine: {for: [rails], rides: hero-engine, pose: wave}
miner: {for: [tunnel], over: hero-lamp}
sledge: {for: [snow streets, snow ice], rides: hero-sledge, over: hero-hat, pose: wave}
wrapped-up: {for: [snow], over: hero-hat}
car: {for: [streets, road], rides: hero-car}
caped: {for: [ramparts], back: hero-cape}
hiking: {for: [""], back: hero-rucksack}
