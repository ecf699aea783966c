import sys
from pathlib import Path
from typing import NamedTuple

import pytest

from tests.platformer.levels import GATE
from tests.support.programs import Terminal, command


class Game(NamedTuple):
    """`key` turns a screen that shows `ready` into a still one that shows `answer`."""

    name: str
    args: list
    ready: str
    key: str
    answer: str
    last_words: str

    def start(self, *size, **how):
        return Terminal(command(self.name, *self.args), *size, **how)

    def play(self, terminal):
        return terminal.wait_for(self.ready).press(self.key).wait_for(self.answer)


@pytest.fixture
def rogue(write):
    room = write("5X9 h2,2 g2,3:7 p1,1 M3,7")
    return Game("sixrooms", [room], "Hp", "d", "7 gold", "You picked up:")


@pytest.fixture
def platformer(write):
    level = write(GATE, "gate.level")
    return Game("platformer", ["--screen", level], "Moves 0", "d", "Moves 1", "")


@pytest.fixture
def shooter():
    return Game("shooter", [], "SHIELDS", "p", "P A U S E D", "Left the mission")


@pytest.fixture(params=["rogue", "platformer", "shooter"])
def game(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def probe():
    return [sys.executable, str(Path(__file__).with_name("probe.py"))]
