"""`sixrooms check`."""

import io
import sys
from argparse import Namespace

from sixrooms.app.text import printable, width
from sixrooms.cli.proving import work_on
from sixrooms.cli.running import REFUSED
from sixrooms.errors import Refusal
from sixrooms.files import MAX_BYTES
from sixrooms.grammar import counted
from sixrooms.hosts.streams import stdout_is_terminal, tell
from sixrooms.rogue.roomfile.faults.warnings import BadLine, LevelWarning
from sixrooms.rogue.roomfile.reader import RoomFile
from sixrooms.rogue.roomfile.tokens import Token
from sixrooms.rogue.roomfile.writer import Form, repaired_lines
from sixrooms.rogue.rulebooks.by_name import DELVE
from sixrooms.rogue.solver.proof import Proof, Verdict, game_to_prove, has_an_end, why_not
from sixrooms.rogue.solver.stranding import Hunt
from sixrooms.rogue.starting.loading import chief_warnings, load
from sixrooms.rogue.starting.own_rooms import as_a_pool, load_own_rooms

_WARNINGS = 1
_EXCERPT_WIDTH = 74
_SECONDS = 5  # To find a way, and again to find where a player could get stuck.
_MOST_MORE_SECONDS = 10  # One for each level after the first.


def run(given: Namespace) -> int:
    def read(path: str) -> RoomFile:
        if given.delve:
            return load_own_rooms(path, given.m_is_monster, dash_is_stdin=True)
        file = load(path, given.m_is_monster, given.hallways, dash_is_stdin=True)
        return as_a_pool(file) if {"pool", DELVE} <= {*file.rules} else file

    if given.form and not given.fix:
        given.error("--as goes with --fix")
    if given.fix:
        if len(given.files) > 1:
            given.error("--fix takes one file")
        _print_repaired(read(given.files[0]), given.form and Form(given.form))
        return 0
    status = 0
    for path in given.files:
        try:
            file = read(path)
            is_a_pool = given.delve or "pool" in file.rules
            proof = None if is_a_pool else _short_proof(file, given.hallways)
            status = max(status, _report(file, proof))
        except Refusal as refusal:
            tell(str(refusal))
            if isinstance(refusal, BadLine) and stdout_is_terminal():
                print(_marked(refusal.line, refusal.token))
            status = REFUSED
    return status


def _print_repaired(file: RoomFile, form: Form | None) -> None:
    text = "".join(
        "\t".join(map(printable, line.split("\t"))) + "\n" for line in repaired_lines(file, form)
    )
    if len(text.encode()) > MAX_BYTES:
        raise Refusal(
            f"{file.name}: would be over the limit of 1 MB once repaired; split it in two"
        )
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # The locale's might not hold the file's text.
    print(text, end="", flush=True)
    tell(*chief_warnings([file]))


def _seconds_for(file: RoomFile) -> int:
    return _SECONDS + min(len(file.levels) - 1, _MOST_MORE_SECONDS)


def _short_proof(file: RoomFile, hallways: bool) -> Proof | None:
    if not (file.is_adventure and has_an_end(file.levels)):
        return None
    proof = Proof(game_to_prove(file.levels, hallways))
    work_on(proof.work(), proof, _seconds_for(file))
    return proof


def _dead_ends(file: RoomFile, proof: Proof) -> list[LevelWarning]:
    def warning(depth: int, room: int, text: str) -> LevelWarning:
        rooms_above = sum(len(plan.rooms) for plan in file.levels[: depth - 1])
        return LevelWarning(file.room_lines[rooms_above + room].first, f"{text}; kept")

    if proof.verdict is Verdict.NO_WAY:
        room = proof.obstacle.room if proof.obstacle else 0
        return [warning(proof.depth, room, f"cannot be finished: {why_not(proof)}")]
    hunt = Hunt(proof.expedition)
    if proof.verdict is Verdict.SOLVED or len(file.levels) > 1:
        work_on(hunt.work(), proof, _seconds_for(file))
    return [
        warning(depth, 0, f"starts a level that can strand the hero: after '{keys}', {blame}")
        for keys, depth, blame in sorted(hunt.found.values(), key=lambda it: it.depth)
    ]


def _report(file: RoomFile, proof: Proof | None) -> int:
    if proof:
        file = file._replace(warnings=[*file.warnings, *_dead_ends(file, proof)])
    for_a_person = stdout_is_terminal()
    for warning in file.warnings:
        print(printable(warning.located_in(file.name)))
        if for_a_person:
            print(_marked(file.lines[warning.token.line - 1], warning.token))
    is_undecided = proof is not None and proof.verdict is Verdict.UNDECIDED
    if proof and is_undecided:
        tell(f"{file.name}: {why_not(proof)}; 'sixrooms solve' searches for longer")
    if for_a_person:
        print(printable(_summary(file, is_undecided)))
    return _WARNINGS if file.warnings else 0


def _marked(line: str, token: Token) -> str:
    """The line, or as much of it as fits round the word, with the word underlined."""
    start = token.column - 1
    first = max(min(start - _EXCERPT_WIDTH // 2, len(line) - _EXCERPT_WIDTH), 0)
    excerpt = line[first : first + _EXCERPT_WIDTH].replace("\t", " ")
    offset = start - first
    before, word = printable(excerpt[:offset]), printable(excerpt[offset:][: len(token.word)])
    return f"    {printable(excerpt)}\n    {' ' * width(before)}{'^' * width(word)}"


def _summary(file: RoomFile, is_undecided: bool) -> str:
    rooms = counted(len(file.room_lines), "room")
    size = f"{file.name}: {rooms} on {counted(len(file.levels), 'level')}"
    if not file.warnings:
        return f"{size}; {'no warnings, but no way through found' if is_undecided else 'clean'}."
    warnings = counted(len(file.warnings), "warning")
    return f"{size}; {warnings}. It plays as it is; --fix prints it repaired."
