import pytest

from tests.support.playing import Played


@pytest.fixture
def play():
    return Played
