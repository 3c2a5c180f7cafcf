# A model chose these by eye, from sheets of the library's shadows and of its dot-to-dots.
# These can be named from their outline alone, so they serve for dot-to-dots, shadows and colouring.
solid: [
  monkey, raccoon, cat, black-cat, horse, unicorn, zebra, deer, cow, pig, sheep, goat, camel, llama, giraffe, elephant,
  rhino, hippo, mouse, bunny, rabbit, squirrel, beaver, hedgehog, bat, kangaroo, turtle, dinosaur, t-rex, stegosaurus,
  triceratops, pterosaur, ankylosaurus, plesiosaur, baby-dinosaur, turkey, hen, rooster, chick, bird, penguin, dove,
  duck, swan, owl, dodo, flamingo, parrot, goose, robin, whale, dolphin, orca, seal, fish, tropical-fish, pufferfish,
  shark, starfish, seahorse, snail, butterfly, caterpillar, ladybird, tulip, sunflower, fir-tree, tree, mushroom,
  snowy-tree, daffodil, pineapple, apple, pear, carrot, ice-cream, cake, candy, honey, teapot, house, castle, church,
  tent, circus, windmill, kennel, lighthouse, well, sandcastle, shipwreck, scarecrow, train, bus, fire-engine,
  police-car, car, pickup, truck, tractor, moped, roller-skate, sailboat, ship, airplane, helicopter, submarine,
  hot-air-balloon, rocket, moon, saturn, star, comet, alien, astronaut, rover, crystal, umbrella, snowman, knight,
  ghost, christmas-tree, ribbon, trophy, ice-skate, teddy-bear, guitar, bell, boot, crown, top-hat, candle, key, clock,
  bone, watering-can, acorn, wheelbarrow, birdhouse, sleigh, reindeer, christmas-elf, angel, stocking, sack, bauble,
  candy-cane, gingerbread-man, gingerbread-house, christmas-pudding, nutcracker, witch, witch-hat, haunted-house, mummy,
  vampire, monster, big-pumpkin, toffee-apple, easter-bunny, egg-basket, chocolate-bunny, lovebirds, heart-balloon,
]
# These are lost when they are joined up with straight lines, and serve for shadows and colouring.
ragged: [
  gorilla, poodle, tiger, bison, mammoth, bee, octopus, crab, grapes, cherries, palm-tree, volcano, mermaid, fairy,
  holly, radio-dish, mailbox, leaf, clover, badger, cauldron, snake, cactus,
]
# These serve only for shadows.
thin: [
  lizard, worm, ant, grasshopper, spider, scorpion, lobster, shrimp, squid, jellyfish, coral, seaweed, bare-tree, fence,
  slide, bicycle, scooter, motorbike, anchor, telescope, satellite, space-station, snowflake, sledge, kite, trumpet,
  harp, ring, scissors, old-key, swords, spade, ladder, broom, flag, chair, skeleton, fountain, dragon,
]
# These are known by the lines within them, and serve for dot-to-dots and colouring.
detailed: [
  dog, fox, lion, bear, panda, koala, frog, polar-bear, barn, cottage, igloo, beehive, strawberry, cupcake, present,
  pumpkin, painted-egg, striped-egg, dinosaur-egg, heart, snow-globe, robot, ufo, space-helmet, santa, drum, flower,
]
