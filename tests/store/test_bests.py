import pytest

from sixrooms.store.bests import best_results, record_result
from sixrooms.store.connection import StorageError


def test_the_better_result_is_kept():
    assert [record_result("puzzle", "one", moves, min) for moves in (9, 12, 7)] == [9, 9, 7]
    assert [record_result("arcade", "one", points, max) for points in (9, 12, 7)] == [9, 12, 12]
    assert best_results("puzzle") == {"one": 7}


def test_a_level_name_cannot_change_the_query():
    name = "'); DROP TABLE bests; --"
    record_result("puzzle", name, 3, min)
    assert best_results("puzzle") == {name: 3}


def test_a_damaged_database_is_named_and_left_alone(home):
    home.mkdir()
    database = home / "sixrooms.db"
    database.write_bytes(b"not a database" * 99)
    with pytest.raises(StorageError, match=r"sixrooms\.db is damaged"):
        record_result("puzzle", "one", 3, min)
    assert database.read_bytes() == b"not a database" * 99
