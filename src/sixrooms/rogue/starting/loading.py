"""Reading the room files that a game or a command was given."""

from collections.abc import Sequence

from sixrooms.errors import Refusal
from sixrooms.files import read_text
from sixrooms.grammar import counted
from sixrooms.rogue.roomfile.reader import RoomFile
from sixrooms.rogue.rulebooks.reading import read_file

_MOST_WARNINGS = 5


def load(
    path: str,
    m_is_monster: bool = False,
    hallways: bool = False,
    dash_is_stdin: bool = False,
    delve: bool = False,
) -> RoomFile:
    return read_file(read_text(path, dash_is_stdin), path, m_is_monster, hallways, delve)


def insist_on_level(wanted: int, count: int, file_name: str) -> None:
    if wanted > count:
        raise Refusal(f"{file_name}: has {counted(count, 'level')}, so there is no level {wanted}")


def chief_warnings(files: Sequence[RoomFile]) -> list[str]:
    """A few, the skipped and the ambiguous first, and then a count of the rest."""
    warnings = [(warning, file.name) for file in files for warning in file.warnings]
    warnings.sort(key=lambda pair: not pair[0].urgent)
    lines = [warning.located_in(name) for warning, name in warnings[:_MOST_WARNINGS]]
    if len(warnings) > _MOST_WARNINGS:
        lines.append(f"and {len(warnings) - _MOST_WARNINGS} more; 'sixrooms check' lists them all")
    return lines
