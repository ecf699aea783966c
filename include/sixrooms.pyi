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
from typing import Any, Self

__all__ = ["Game", "LevelFile", "Refusal"]

class Refusal(ValueError):
    """Input that cannot be used. The message names the file, the line and the cause."""

class LevelFile:
    """A room file, read and repaired. It can start any number of games."""

    def __init__(self, path: str | PathLike[str], *, m_is_monster: bool = False) -> None:
        """Raises Refusal for a file that `sixrooms` would refuse."""

    @classmethod
    def from_text(cls, text: str, *, m_is_monster: bool = False) -> Self:
        """From what a file would hold, such as "3X6 h1,1 s1,4". Messages call it `<text>`."""

    @property
    def warnings(self) -> list[str]:
        """What `sixrooms check` prints: one `file:line:column: text` for each."""

class Game:
    """A game with no screen. It stores nothing, and reads no settings."""

    def __init__(
        self,
        *files: LevelFile,
        seed: int | None = None,
        combat: bool = False,
        hallways: bool = False,
        delve: bool = False,
        hero: str | None = None,
        rank: int = 0,
    ) -> None:
        """Starts on the first file's first level, or with no file in the dungeon.

        The options are those of the command line. A seed is from 0 to 2**63 - 1;
        without one it is the first file's `seed:`, or else 0.
        `delve` plays the Delve's rules, and with no file the Delve itself. So does naming
        a `hero`: "warden" (the default), "thief", "ranger" or "witch"; and so does a `rank`
        from 1 to 8, each of which adds a rule to those below it.
        """

    def press(self, keys: str) -> None:
        """Presses each character in turn, as if it were piped in."""

    def copy(self) -> Self:
        """An independent game, to look ahead with. It will roll the same dice as this one."""

    @property
    def over(self) -> bool:
        """Whether the hero has quit, won, or died with no save point."""

    @property
    def map(self) -> list[str]:
        """The rows of the level as the hero knows it, without trailing spaces."""

    @property
    def screen(self) -> list[str]:
        """The 24 lines of an 80×24 terminal, menus too, without trailing spaces."""

    @property
    def messages(self) -> list[str]:
        """What the last `press` brought, in order."""

    @property
    def status(self) -> dict[str, int]:
        """`hp`, `max_hp`, `depth`, `gold`, `turns` and `forecast`.

        `forecast` is the Hp that waiting a turn would cost: exactly in the Delve, and at most
        under Rogue's dice. Keys may be added, here and below.
        """

    @property
    def pack(self) -> list[dict[str, Any]]:
        """What is carried: `letter` in the menus, `kind`, `name`, `count` and `in_use`.

        A name is as the hero knows it, such as "blue potion". `in_use` is wielded or worn.
        """

    @property
    def monsters(self) -> list[dict[str, Any]]:
        """Those in sight, in reading order: `name`, `row`, `col`, `hp`, `intent` and `threatens`.

        `row` and `col` are in `map`. `intent` is what it does if the hero waits, as "sleeps.".
        `threatens` lists each [row, col] that it has marked to hit next turn, in the Delve.
        """

    @property
    def result(self) -> dict[str, Any]:
        """What `--json` would print if the game ended now. Keys may be added."""
