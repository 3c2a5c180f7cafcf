"""Makes templates/words/rude.txt from two public lists and the words below.

    npm pack naughty-words@1.2.0 cuss@2.2.0, and unpack each into a folder
    python -m tools.prepare_rude_words naughty-words/package cuss/package

The list decides the other letters of `word` mazes, so a new entry may change a printed book.
"""

import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from mazebook.lists.rude import RUDE_WORDS, folded

# Czech and Russian stand in for Slovak and Bulgarian, which the list lacks.
LANGUAGES = ("en", "de", "es", "fr", "it", "nl", "pl", "pt", "cs", "ru")
# cuss rates a word from 0 (mostly harmless) to 2 (surely rude). These are the least ratings that are taken.
LEAST_RATINGS = {"index": 1, "es": 2, "fr": 2, "it": 2, "pt": 2, "pt-pt": 2}
SHORTEST = 3  # Shorter entries of the public lists are abbreviations that few readers know.

# What a parent would mind and the lists lack. These are model-chosen.
MORE = {
    "en": "arse bum butt crap damn dead die dumb fart fat fck fcuk fuq gay hate hell idiot jew kill kys loser "
    "moron nazi nude pee phuk poo poop puke rape sht shyt slave stfu stupid suck ugly weed willy",
    "de": "blöd doof depp fick furz hure kack nazi penner pisse popo puff sau schwul tot",
    "es": "caca culo feo follar gordo joder mear mierda pedo pene pito polla puta puto teta tonto",
    "fr": "bite caca chier cul fdp merde nique pede pet pipi pute salope zizi zob",
    "it": "cacca cazzo culo figa merda pene scemo tette troia",
    "nl": "dom drol hoer kak kanker kont pies piemel poep reet slet tiet trut",
    "pl": "chuj ciota cipa debil dupa fiut gówno kał kupa kurwa pizda sika suka",
    "pt": "bosta bunda burro cagar cocô cu foda merda peido pica porra puta rabo xixi",
    "sk": "blb buzna cecky chuj debil hovno jeb kokot kunda kurva piča prd prdel riť sral srať šukať vôl",
    "bg": "гъз дебил дупе еба ебе ебан идиот кур курва лайно минет педал пикая пишка простак путка пръдня секс сера "
    "тъп тъпак хуй цици",
    "digits": "69 666",
}


def public_words(naughty_words: Path, cuss: Path) -> Iterator[str]:
    for language in LANGUAGES:
        yield from json.loads((naughty_words / f"{language}.json").read_bytes())
    for name, least in LEAST_RATINGS.items():
        entries = re.findall(r"^\s+'?([^':\n]+)'?: (\d)", (cuss / f"{name}.js").read_text(encoding="utf-8"), re.M)
        yield from (word for word, rating in entries if int(rating) >= least and word.islower())


def main(naughty_words: str, cuss: str) -> None:
    public = public_words(Path(naughty_words), Path(cuss))
    words = [word for word in public if word.isalpha() and len(word) >= SHORTEST] + " ".join(MORE.values()).split()
    RUDE_WORDS.write_text("\n".join(sorted(set(map(folded, words)))) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
