from sixrooms.store.bests import Bests
from sixrooms.store.store import Store
from tests.store.results import best_results


def offer_in_a_sitting(game, result, better):
    store = Store()
    best = Bests(store, game, better).offer("one", result)
    store.close()
    return best


def test_the_better_result_is_kept():
    assert [offer_in_a_sitting("puzzle", moves, min) for moves in (9, 12, 7)] == [9, 9, 7]
    assert [offer_in_a_sitting("arcade", points, max) for points in (9, 12, 7)] == [9, 12, 12]
    assert [*best_results("puzzle").values()] == [7]


def test_a_sittings_results_leave_a_damaged_database_alone_and_follow_to_a_new_one(home):
    store, database = Store(), home / "sixrooms.db"
    bests = Bests(store, "puzzle", min)
    bests.offer("one", 5)
    store.let_go()
    database.write_bytes(b"damaged " * 999)
    bests.offer("two", 6)
    assert "sixrooms.db is damaged" in bests.trouble
    assert database.read_bytes() == b"damaged " * 999
    database.unlink()
    store.close()
    assert (bests.trouble, sorted(best_results("puzzle").values())) == ("", [5, 6])
