# What a story's hero is, or its goal needs. An outfit `refuses` some of these, or is `only` for one of them.
heroes:
  wheels: [tractor, pickup, jeep, bus, fire-engine, ambulance, train, truck, moped, car, taxi, tram, police-car,
           racing-car, lorry, sledge, bicycle, minibus, rover, sleigh]
  hulls: [submarine, ship, canoe]
  fins: [tropical-fish, whale, dolphin, jellyfish, shark, pufferfish, squid, mermaid, submarine, ship, canoe,
         fish, orca, seahorse, shrimp, plesiosaur]
  wings: [rocket, ufo, satellite, comet, telescope]
  hooves: [cow, horse, donkey, pig, sheep, goat, deer, elephant, giraffe, hippo, rhino, mammoth, unicorn, dinosaur,
           t-rex, stegosaurus, triceratops, ankylosaurus, reindeer, zebra, boar]
  swimmers: [duck, goose, swan, frog, beaver, otter, crocodile, hippo, canoe, turtle, seal, penguin, ship, plesiosaur]
  diggers: [rabbit, mouse, worm, badger, fox, hedgehog, ant, dog, squirrel, spade, snake, lizard, troll, dragon,
            crab, lobster, octopus, squid, robot, alien, easter-bunny, pig, skeleton, mummy, rat, hamster]
goals:
  outdoors: [barn, pond, windmill, castle, rainbow, well, tower, fountain, volcano, cave, snowy-mountain, mountain,
             island, palm-tree, tree, tent, cottage, house, hut, igloo, lighthouse, sailboat, blue-whale, dinosaur,
             school, hospital, beach, post-office, museum, circus, slide, petrol-pump, flame, rocket, ufo, satellite,
             radio-dish, waterfall, wave, submarine, shipwreck, orca, dolphin, canoe, ferry, airplane, stadium,
             carousel, traffic-light, cable-car, snowy-tree, fir-tree, bare-tree, cherry-tree, haunted-house, chimney,
             sleigh, hot-air-balloon, space-station, moon-base, comet, asteroid, tractor, scarecrow, sandcastle, bush,
             giraffe, elephant, stegosaurus, triceratops, t-rex, ankylosaurus, plesiosaur, dinosaur-footprint, postbox]
  planets: [saturn, earth, full-moon, moon-face, red-planet, blue-planet, sun-face, bright-star, jupiter]
