"""`sixrooms check`."""

from collections import deque

from sixrooms.errors import Refusal
from sixrooms.files import MAX_BYTES
from sixrooms.rogue.console import options
from sixrooms.rogue.console.loading import chief_warnings, load, print_as_utf_8
from sixrooms.rogue.engine.rules import Options
from sixrooms.rogue.grammar import counted
from sixrooms.rogue.roomfile.reader import RoomFile
from sixrooms.rogue.roomfile.tokens import Token
from sixrooms.rogue.roomfile.warnings import BadLine, LevelWarning
from sixrooms.rogue.roomfile.writer import repaired_lines
from sixrooms.rogue.rulebooks import game_of
from sixrooms.rogue.solver.proof import Proof, Verdict, has_an_end, why_not
from sixrooms.terminal.arguments import Parser
from sixrooms.terminal.command import REFUSED, stdout_is_terminal, tell
from sixrooms.terminal.text import printable, width

_WARNINGS = 1
_EXCERPT_WIDTH = 74
_MOST_STATES = 5000
_MOST_CELLS_SEARCHED = 20_000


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
        _print_repaired(
            load(given.files[0], given.m_is_monster, given.hallways, dash_is_stdin=True)
        )
        return 0
    status = 0
    for path in given.files:
        try:
            file = load(path, given.m_is_monster, given.hallways, dash_is_stdin=True)
            status = max(status, _report(_with_proof(file, given.hallways)))
        except Refusal as refusal:
            tell(str(refusal))
            if isinstance(refusal, BadLine) and stdout_is_terminal():
                print(_marked(refusal.line, refusal.token))
            status = REFUSED
    return status


def _print_repaired(file: RoomFile) -> None:
    text = "".join(
        "\t".join(map(printable, line.split("\t"))) + "\n" for line in repaired_lines(file)
    )
    if len(text.encode()) > MAX_BYTES:
        raise Refusal(
            f"{file.name}: would be over the limit of 1 MB once repaired; split it in two"
        )
    print_as_utf_8(text)
    for warning in chief_warnings([file]):
        tell(warning)


def _with_proof(file: RoomFile, hallways: bool) -> RoomFile:
    """Adds a warning if a short search shows that an adventure cannot be finished."""
    cells = sum(line.size.rows * line.size.cols for line in file.room_lines)
    if not (file.is_adventure and has_an_end(file.levels)) or cells > _MOST_CELLS_SEARCHED:
        return file
    proof = Proof(game_of(file.levels, 0, Options(hallways=hallways)), _MOST_STATES)
    deque(proof.work(), maxlen=0)
    if proof.verdict is not Verdict.NO_WAY:
        return file
    rooms_above = sum(len(plan.rooms) for plan in file.levels[: proof.depth - 1])
    line = file.room_lines[rooms_above + (proof.obstacle.room if proof.obstacle else 0)]
    warning = LevelWarning(line.first, f"cannot be finished: {why_not(proof)}; kept")
    return file._replace(warnings=[*file.warnings, warning])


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
