import pytest

from tests.platformer.levels import GATE
from tests.platformer.player import Player


@pytest.fixture
def play(write):
    def play_level(pressed="", level=GATE):
        return Player(write(level)).press(pressed)

    return play_level
