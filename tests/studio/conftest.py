import pytest

from served import served


@pytest.fixture(scope="session")
def studio(tmp_path_factory):
    """Shared, so each test gives its books names of their own. The folder's parent is not the studio's to touch."""
    (folder := tmp_path_factory.mktemp("outside") / "books").mkdir()
    with served(folder) as studio:
        yield studio
