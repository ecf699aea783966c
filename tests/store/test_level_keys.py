"""The smaller games find stored results under the keys that every release has used."""

import pytest

from sixrooms.platformer.loading import load_level
from sixrooms.platformer.ui.records import level_key, new_records
from sixrooms.shooter.mission import parse_mission
from sixrooms.shooter.ui.record import Record
from sixrooms.store.bests import best_results, record_result
from tests.support.programs import ROOT

PINNED = [
    line.split() for line in (ROOT / "tests/fixtures/level-keys.txt").read_text().splitlines()
]


@pytest.mark.parametrize(("key", "name"), PINNED, ids=[name for _, name in PINNED])
def test_a_result_stored_under_the_pinned_key_is_found(key, name):
    if name.endswith(".m"):
        record_result("shooter", key, 77, max)
        record = Record(parse_mission((ROOT / name).read_text(), name))
        record.load()
        assert record.best == 77
    else:
        record_result("platformer", key, 77, min)
        records = new_records()
        records.load()
        assert records.best(level_key(load_level(str(ROOT / name)))) == 77


def test_a_sittings_results_follow_the_database_to_a_new_file(home):
    records = new_records()
    records.offer("one", 5)
    (home / "sixrooms.db").write_bytes(b"damaged " * 999)
    records.offer("two", 6)
    assert "damaged" in records.trouble
    (home / "sixrooms.db").unlink()
    records.store()
    assert (records.trouble, sorted(best_results("platformer").values())) == ("", [5, 6])
