"""`sixrooms solve`."""

from argparse import Namespace

from sixrooms.cli.proving import work_on
from sixrooms.errors import Refusal
from sixrooms.hosts.streams import tell
from sixrooms.rogue.planning.effort import MEGABYTES
from sixrooms.rogue.solver.proof import Proof, Verdict, game_to_prove, has_an_end, why_not
from sixrooms.rogue.starting.loading import load

_STATUSES = {Verdict.SOLVED: 0, Verdict.NO_WAY: 1, Verdict.UNDECIDED: 3}


def run(given: Namespace) -> int:
    file = load(given.file, given.m_is_monster, given.hallways, dash_is_stdin=True)
    if not has_an_end(file.levels):
        raise Refusal(f"{file.name}: has neither stairs nor a prize, and no event wins it")
    proof = Proof(game_to_prove(file.levels, given.hallways), given.megabytes or MEGABYTES)
    work_on(proof.work(), proof, given.seconds)
    if proof.verdict is Verdict.SOLVED:
        print(proof.keys)
    else:
        tell(f"{file.name}: {why_not(proof)}")
    return _STATUSES[proof.verdict]
