# The library's people, and some of its animals, are only heads. In a scene each gets a body: a trunk from
# pieces/bodies.yaml, and then the colours of its skin, shirt, trim, trousers and shoes.
girl: dress ba8d68 ef6f6c fff3c4 fff3e0 8a3f8c
boy: jumper f9ddbd 4f9be0 ffffff 3f5a94 d9534a
young-girl: dungarees f0bd8f ffd54f ffd54f 2fa8a0 e2504a
young-boy: jumper f0bd8f 3fb36b fff3c4 3f5a94 f79a3e
photo: jumper f0bd8f 8f6fd9 fff3c4 3f5a94 e2504a  # This is for the photograph of the book's hero.
grandma: dress ba8d68 a583d9 f5e6ff d9c4b0 6a4a5a
grandpa: jumper ba8d68 5fae6a e8f0c4 7a6a5f 4a3a35
baby: jumper a56c43 ffd95a ffffff ffd95a ffffff
princess: gown ba8d68 f07fb4 ffd54f ffffff ffd54f
prince: tunic a56c43 5f6fd1 ffd54f f3ead9 6a4030
wizard: gown f9ddbd 74849a ffd54f 74849a 4a3a35
elf: tunic f9ddbd f2620f 6a4030 5fae6a 6a4030
farmer: dungarees f9ddbd 8bc34a 8bc34a 1f7fc4 6a4030
santa: tunic f9ddbd dd352f 3a3340 dd352f 3a3340
firefighter: tunic a56c43 dd352f ffe234 dd352f 3a3340
cook: tunic ba8d68 e8e8e8 c4c4c4 6f7fa3 3a3340
police-officer: tunic ba8d68 2a56c6 3a3340 23409a 3a3340
builder: dungarees ba8d68 4285f4 4285f4 f79a1e 6a4030
fox: belly 5a4a45 ff6a13 fff3e0 ff6a13 5a4a45
wolf: belly 8f8f8f b0b0b0 e0e0e0 b0b0b0 8f8f8f
bear: belly 6f4c45 855c52 f2a259 855c52 6f4c45
polar-bear: belly e0e8ec ffffff e0e8ec ffffff e0e8ec
lion: belly f5b014 ffc107 ffe08a ffc107 f5b014
frog: belly a3bd18 b6d01f eef5b0 b6d01f a3bd18
panda: belly 454545 ffffff eeeeee 454545 454545
koala: belly 9a9a9a b0b0b0 e0e0e0 b0b0b0 9a9a9a
hamster: belly ffb3b0 f2a259 ffd3b0 f2a259 ffb3b0
robot: machine c62828 90a4ae c62828 78909c c62828
unicorn: pony e0e0e0 e0e0e0 e84c8f e0e0e0 a583d9
