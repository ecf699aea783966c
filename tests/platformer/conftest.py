import pytest

from tests.platformer.levels import GATE
from tests.platformer.player import Player, new_sitting, page_of


@pytest.fixture
def play(write):
    def play_level(pressed="", level=GATE):
        return Player(page_of(write(level), new_sitting())).press(pressed)

    return play_level
