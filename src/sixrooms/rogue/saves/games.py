"""Unfinished games: listing, locking and deleting them. None of this needs any rules."""

from typing import NamedTuple

from sixrooms.errors import Refusal
from sixrooms.store.locks import Lock
from sixrooms.store.store import Store


class Listing(NamedTuple):
    id: int
    title: str
    depth: int
    turns: int
    played_at: float


class GameInUse(Refusal):
    pass


def list_games(store: Store) -> list[Listing]:
    """The latest first."""
    with store.reading() as connection:
        rows = connection.execute(
            "SELECT id, title, depth, turns, played_at FROM games ORDER BY played_at DESC"
        )
        return [Listing(*row) for row in rows]


def lock_game(store: Store, game_id: int) -> Lock:
    try:
        return store.lock(store.path("locks", str(game_id)))
    except TimeoutError as error:
        raise GameInUse(
            f"game {game_id} is open in another window; 'sixrooms games' lists them all"
        ) from error


def delete_game(store: Store, game_id: int) -> None:
    """With its recording. A score still needs its recap, and a day has still been tried."""
    with store.opened() as database, database.writing() as connection:
        if not connection.execute("DELETE FROM games WHERE id = ?", (game_id,)).rowcount:
            raise no_such_game(game_id)
        lock_game(store, game_id).release(for_good=True)
        connection.execute("DELETE FROM reels WHERE game = ?", (game_id,))
        connection.execute(
            "DELETE FROM recaps WHERE game = ? AND day = ''"
            " AND game NOT IN (SELECT game FROM scores)",
            (game_id,),
        )


def no_such_game(game_id: int | None) -> Refusal:
    if game_id is None:
        return Refusal("there is no unfinished game to continue")
    return Refusal(f"there is no unfinished game {game_id}; 'sixrooms games' lists them")
