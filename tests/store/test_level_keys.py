"""The smaller games find stored results under the keys that every release has used."""

import pytest

from sixrooms.platformer.loading import load_level
from sixrooms.platformer.playing.records import Records, level_key
from sixrooms.shooter.mission import parse_mission
from sixrooms.shooter.saves.record import Record
from sixrooms.store.store import Store
from tests.store.results import record_result
from tests.support.programs import ROOT

PINNED = [
    line.split() for line in (ROOT / "tests/fixtures/level-keys.txt").read_text().splitlines()
]


@pytest.mark.parametrize(("key", "name"), PINNED, ids=[name for _, name in PINNED])
def test_a_result_stored_under_the_pinned_key_is_found(key, name):
    if name.endswith(".m"):
        record_result("shooter", key, 77)
        record = Record(Store(), parse_mission((ROOT / name).read_text(), name))
        record.load()
        assert record.best == 77
    else:
        record_result("platformer", key, 77)
        records = Records(Store())
        records.load()
        assert records.best(level_key(load_level(str(ROOT / name), pytest.fail))).moves == 77
