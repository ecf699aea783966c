"""`sixrooms check`."""

from sixrooms.errors import Refusal
from sixrooms.rogue.console import options
from sixrooms.rogue.console.loading import load
from sixrooms.rogue.grammar import counted
from sixrooms.rogue.roomfile.reader import RoomFile
from sixrooms.rogue.roomfile.tokens import Token
from sixrooms.rogue.roomfile.warnings import BadLine
from sixrooms.rogue.roomfile.writer import repaired_lines
from sixrooms.terminal.arguments import Parser
from sixrooms.terminal.command import REFUSED, stdout_is_terminal, tell
from sixrooms.terminal.text import printable, width

_WARNINGS = 1
_EXCERPT_WIDTH = 74


def main(arguments: list[str]) -> int:
    parser = Parser(
        "sixrooms check",
        "Lists what is wrong in room files. Status: 0 clean, 1 warnings, 2 refused.",
    )
    parser.add_argument("files", nargs="+", metavar="FILE", help="- is standard input")
    parser.add_argument("--fix", action="store_true", help="print the file as repaired instead")
    options.add_flags(parser, "--hallways", "--m-is-monster")
    given = parser.parse_with_files(arguments)
    if given.fix:
        if len(given.files) > 1:
            parser.error("--fix takes one file")
        for line in repaired_lines(
            load(given.files[0], given.m_is_monster, given.hallways, dash_is_stdin=True)
        ):
            print("\t".join(map(printable, line.split("\t"))))
        return 0
    status = 0
    for path in given.files:
        try:
            status = max(
                status, _report(load(path, given.m_is_monster, given.hallways, dash_is_stdin=True))
            )
        except Refusal as refusal:
            tell(str(refusal))
            if isinstance(refusal, BadLine) and stdout_is_terminal():
                print(_marked(refusal.line, refusal.token))
            status = REFUSED
    return status


def _report(file: RoomFile) -> int:
    for_a_person = stdout_is_terminal()
    for warning in file.warnings:
        print(printable(warning.located_in(file.name)))
        if for_a_person:
            print(_marked(file.lines[warning.token.line - 1], warning.token))
    if for_a_person:
        print(printable(_summary(file)))
    return _WARNINGS if file.warnings else 0


def _marked(line: str, token: Token) -> str:
    """The line, or as much of it as fits round the word, with the word underlined."""
    start = token.column - 1
    first = max(min(start - _EXCERPT_WIDTH // 2, len(line) - _EXCERPT_WIDTH), 0)
    excerpt = line[first : first + _EXCERPT_WIDTH].replace("\t", " ")
    offset = start - first
    before, word = printable(excerpt[:offset]), printable(excerpt[offset:][: len(token.word)])
    return f"    {printable(excerpt)}\n    {' ' * width(before)}{'^' * width(word)}"


def _summary(file: RoomFile) -> str:
    rooms = counted(len(file.room_lines), "room")
    size = f"{file.name}: {rooms} on {counted(len(file.levels), 'level')}"
    if not file.warnings:
        return f"{size}; clean."
    warnings = counted(len(file.warnings), "warning")
    return f"{size}; {warnings}. It plays as it is; --fix prints it repaired."
