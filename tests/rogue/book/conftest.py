import pytest

from tests.rogue.book.delving import Sitting


@pytest.fixture
def sit(monkeypatch):
    sittings = []

    def start(*arguments):
        sittings.append(Sitting(monkeypatch, *arguments))
        return sittings[-1]

    yield start
    for each in sittings:
        each.app.close()
