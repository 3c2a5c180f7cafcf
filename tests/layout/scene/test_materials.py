"""The coats that themes paint paths with."""

import numpy as np
import pytest

from mazebook.layout.scene.materials import _PATHS


def luminance(colour):
    """As WCAG 2 defines it."""
    linear = [part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in colour]
    return np.dot(linear, (0.2126, 0.7152, 0.0722))


@pytest.mark.parametrize("path", _PATHS)
def test_the_edge_of_a_path_stands_out_from_it_as_text_would(path):
    edge, *_, surface = (luminance(coat.colour) for coat in _PATHS[path] if not coat.dash)
    assert (surface + 0.05) / (edge + 0.05) >= 4.5
