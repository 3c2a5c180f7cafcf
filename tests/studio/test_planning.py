from types import SimpleNamespace

from mazebook.config.loading import load_book
from mazebook.studio.tasks import planning


def test_mazes_are_remembered_up_to_a_limit_and_the_oldest_are_forgotten(monkeypatch):
    monkeypatch.setattr(planning, "_made", {})
    monkeypatch.setattr(planning, "_MOST_REMEMBERED_CELLS", 2 * 36)
    reporter = SimpleNamespace(begin=lambda *_: None, advance=lambda: None, checkpoint=lambda: None, counting=iter)

    def maze(seed):
        return planning._plan(reporter, load_book({"seed": seed, "batches": [{"size": 6}]}).specs)[0].record

    first = [maze(seed) for seed in range(4)]
    assert maze(3) is first[3]
    again = maze(0)
    assert again is not first[0] and again.fingerprint == first[0].fingerprint
