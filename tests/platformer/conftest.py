from functools import cache

import pytest

from sixrooms.platformer.maker import search
from tests.platformer.levels import GATE
from tests.platformer.player import Player


@cache
def _turns_of_making(seed, grade, making=search.making):
    return list(making(seed, grade))


@pytest.fixture(autouse=True)
def each_new_level_is_made_once(monkeypatch):
    """It takes up to a second, and is always the same."""
    monkeypatch.setattr(search, "making", lambda *wanted: iter(_turns_of_making(*wanted)))


@pytest.fixture
def play(write):
    def play_level(pressed="", level=GATE):
        return Player(write(level)).press(pressed)

    return play_level
