"""A rule is something that the reader must obey, such as collecting every item. `RULE_TYPES` has the code of each."""

from mazebook.mazes.rules.avoid import Avoid
from mazebook.mazes.rules.collect import Collect
from mazebook.mazes.rules.keys import Keys
from mazebook.mazes.rules.numbers import Multiples, Sums
from mazebook.mazes.rules.one_way import OneWay
from mazebook.mazes.rules.rule import Rule
from mazebook.mazes.rules.sequence import InOrder
from mazebook.mazes.rules.which_way import WhichWay
from mazebook.mazes.rules.word import Word
from mazebook.puzzles.rules import PlacedRule

RULE_TYPES: dict[str, type[Rule]] = {
    "which-way": WhichWay,
    "avoid": Avoid,
    "collect": Collect,
    "one-way": OneWay,
    "keys": Keys,
    "word": Word,
    "sequence": InOrder,
    "multiples": Multiples,
    "sums": Sums,
}


def rule_of(placed_rule: PlacedRule) -> Rule:
    return RULE_TYPES[placed_rule.name](placed_rule)
