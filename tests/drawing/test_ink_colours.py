from itertools import permutations

from mazebook.drawing.ink import Ink


def test_a_very_dark_colour_of_any_hue_prints_as_solid_black_and_a_chosen_grey_stays():
    assert {Ink("grey").colour(rgb) for rgb in permutations((0.15, 0.02, 0.02))} == {(0.0,)}
    assert Ink("grey").colour((0.1, 0.1, 0.1))[0] > 0.05
