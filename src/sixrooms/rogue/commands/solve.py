"""`sixrooms solve`."""

from sixrooms.cli.arguments import Parser
from sixrooms.errors import Refusal
from sixrooms.hosts.streams import tell
from sixrooms.rogue.console import options
from sixrooms.rogue.console.proving import work_on
from sixrooms.rogue.engine.rules import Options
from sixrooms.rogue.rulebooks import game_of
from sixrooms.rogue.solver.proof import MEGABYTES, Proof, Verdict, has_an_end, why_not
from sixrooms.rogue.starting.loading import load

_STATUSES = {Verdict.SOLVED: 0, Verdict.NO_WAY: 1, Verdict.UNDECIDED: 3}
_LIMITS = {"--seconds": (60, "time"), "--megabytes": (MEGABYTES, "memory")}


def main(arguments: list[str]) -> int:
    parser = Parser(
        "sixrooms solve",
        "Prints keys that finish a room file, when piped into 'sixrooms --seed 0 FILE'.\n"
        "Status: 0 solved, 1 there is no way, 2 refused, 3 undecided.",
    )
    parser.add_argument("file", metavar="FILE", help="- is standard input")
    options.add_flags(parser, "--hallways", "--m-is-monster")
    for flag, (default, what) in _LIMITS.items():
        does = f"its limit of {what} (default {default})"
        parser.add_argument(
            flag, type=options.whole_number(1), default=default, metavar="N", help=does
        )
    given = parser.parse_args(arguments)
    file = load(given.file, given.m_is_monster, given.hallways, dash_is_stdin=True)
    if not has_an_end(file.levels):
        raise Refusal(f"{file.name}: has neither stairs nor a prize, so there is nothing to reach")
    proof = Proof(game_of(file.levels, 0, Options(hallways=given.hallways)), given.megabytes)
    work_on(proof, given.seconds)
    if proof.verdict is Verdict.SOLVED:
        print(proof.keys)
    else:
        tell(f"{file.name}: {why_not(proof)}")
    return _STATUSES[proof.verdict]
