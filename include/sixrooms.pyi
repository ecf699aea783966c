"""The Python API of Six Rooms. These names are kept for good; all else is internal.

>>> from sixrooms import Game, LevelFile
>>> game = Game(LevelFile("assets/room.txt"), seed=7)
>>> game.press("ssdd")
>>> game.map[8][:16]
'|......@.......|'
>>> game.result["picked_up"]
[{'kind': 'gold', 'name': 'pile of gold', 'count': 1}]
"""

from os import PathLike
from typing import Any

__all__ = ["Game", "LevelFile", "Refusal"]

class Refusal(ValueError):
    """Input that cannot be used. The message names the file, the line and the cause."""

class LevelFile:
    """A room file, read and repaired. It can start any number of games."""

    def __init__(self, path: str | PathLike[str], *, m_is_monster: bool = False) -> None:
        """Raises Refusal for a file that `sixrooms` would refuse."""

    @property
    def warnings(self) -> list[str]:
        """What `sixrooms check` prints: one `file:line:column: text` for each."""

class Game:
    """A game with no screen. It stores nothing, and reads no settings."""

    def __init__(
        self,
        *files: LevelFile,
        seed: int = 0,
        combat: bool = False,
        hallways: bool = False,
        delve: bool = False,
        hero: str | None = None,
    ) -> None:
        """Starts on the first file's first level, or with no file in the dungeon.

        The options are those of the command line. A seed is from 0 to 2**63 - 1.
        """

    def press(self, keys: str) -> None:
        """Presses each character in turn, as if it were piped in."""

    @property
    def over(self) -> bool:
        """Whether the hero has quit, won, or died with no save point."""

    @property
    def map(self) -> list[str]:
        """The rows of the level as the hero knows it, without trailing spaces."""

    @property
    def result(self) -> dict[str, Any]:
        """What `--json` would print if the game ended now. Keys may be added."""
