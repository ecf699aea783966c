"""Before format 3, each bookmark was a JSON file. These are read, and never changed."""

from sixrooms.errors import Refusal
from sixrooms.store.home import home_path

_FORMAT = 1


def path_of(game: str, name: str) -> str:
    return home_path(game, f"{name}.json")


def state_in(path: str) -> str | None:
    """None if there is no such file. Raises ValueError if it is damaged."""
    try:
        with open(path, encoding="utf-8-sig") as file:
            state = file.read()
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise Refusal(f"{path}: cannot be read: {error.strerror}") from error
    import json

    match json.loads(state):
        case {"format": int(version)} if version > _FORMAT:
            raise Refusal(f"{path}: is from a newer version of the game")
        case {"format": version} if version == _FORMAT:
            return state
    raise ValueError("it names no format")
