"""Keeps one game from being open twice."""

from sixrooms.errors import Refusal
from sixrooms.store.locks import Lock
from sixrooms.store.store import Store


class GameInUse(Refusal):
    pass


def lock_game(store: Store, game_id: int) -> Lock:
    try:
        return Lock(store.path("locks", str(game_id)))
    except TimeoutError as error:
        raise GameInUse(
            f"game {game_id} is open in another window; 'sixrooms games' lists them all"
        ) from error
