"""`sixrooms solve`."""

import sys
import time

from sixrooms.errors import Refusal
from sixrooms.rogue.console import options
from sixrooms.rogue.console.loading import load
from sixrooms.rogue.engine.rules import Options
from sixrooms.rogue.grammar import listed
from sixrooms.rogue.rulebooks import game_of
from sixrooms.rogue.solver.proof import MOST_STATES, Proof, Verdict, has_an_end, why_not
from sixrooms.terminal.arguments import Parser
from sixrooms.terminal.command import tell

_STATUSES = {Verdict.SOLVED: 0, Verdict.NO_WAY: 1, Verdict.UNDECIDED: 3}
_PROGRESS_SECONDS = 0.5


def main(arguments: list[str]) -> int:
    parser = Parser(
        "sixrooms solve",
        "Prints keys that finish a room file, when piped into 'sixrooms --seed 0 FILE'.\n"
        "Status: 0 solved, 1 there is no way, 2 refused, 3 undecided.",
    )
    parser.add_argument("file", metavar="FILE", help="- is standard input")
    options.add_flags(parser, "--hallways", "--m-is-monster")
    given = parser.parse_args(arguments)
    file = load(given.file, given.m_is_monster, given.hallways, dash_is_stdin=True)
    if not has_an_end(file.levels):
        raise Refusal(f"{file.name}: has neither stairs nor a prize, so there is nothing to reach")
    proof = Proof(game_of(file.levels, 0, Options(hallways=given.hallways)), MOST_STATES)
    _work_in_sight(proof)
    if proof.verdict is Verdict.SOLVED:
        print(proof.keys)
        if proof.depends_on:
            tell(f"{file.name}: this way depends on {listed(sorted(proof.depends_on))}")
    elif proof.verdict is Verdict.NO_WAY:
        tell(f"{file.name}: {why_not(proof)}")
    else:
        limit = f"the limit of {MOST_STATES:,} states"
        tell(f"{file.name}: level {proof.depth} is undecided within {limit}")
    return _STATUSES[proof.verdict]


def _work_in_sight(proof: Proof) -> None:
    line, next_word = "", time.monotonic() + _PROGRESS_SECONDS
    for states in proof.work():
        if time.monotonic() > next_word and sys.stderr.isatty():
            line = f"level {proof.depth}: {states:,} of at most {MOST_STATES:,} states"
            next_word += _PROGRESS_SECONDS
            print(line, end="\r", file=sys.stderr, flush=True)
    if line:
        print(" " * len(line), end="\r", file=sys.stderr, flush=True)
