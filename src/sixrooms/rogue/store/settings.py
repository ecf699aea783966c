"""Reading settings.toml."""

import os
from typing import Any

from sixrooms.errors import Refusal
from sixrooms.files import read_text
from sixrooms.storage.home import home_path


def settings_path() -> str:
    return home_path("settings.toml")


def read_settings(path: str) -> dict[str, Any]:
    if not os.path.exists(path):
        return {}
    import tomllib  # Slow to import, and most players have no settings.

    try:
        return tomllib.loads(read_text(path))
    except tomllib.TOMLDecodeError as error:
        raise Refusal(f"{path}: {error}") from error
