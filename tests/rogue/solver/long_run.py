"""Holds the solver to brute force on many random files: python -m tests.rogue.solver.long_run."""

from argparse import ArgumentParser
from collections import Counter

from sixrooms.rogue.headless import HeadlessGame
from sixrooms.rogue.solver.proof import Verdict
from tests.rogue.solver import puzzles

MAKERS = {it.__name__: it for it in (puzzles.puzzle, puzzles.tiny_adventure, puzzles.tiny_story)}


def after(text, keys):
    (played := HeadlessGame.of(puzzles.started(text))).type(keys)
    return played.session.game


def judged(text, most_states):
    """What became of a file. All that starts with WRONG is a fault."""
    proof = puzzles.proved(text, most_states)
    if proof.verdict is Verdict.SOLVED:
        if after(text, proof.keys).outcome != "won":
            return "WRONG: its keys do not win"
        return "solved"
    is_winnable = puzzles.can_be_won(puzzles.started(text), most_states)
    if proof.verdict is Verdict.UNDECIDED:
        return "undecided, but brute force wins" if is_winnable else "undecided"
    if is_winnable:
        return "WRONG: it denies a way"
    return "no way, as far as brute force got" if is_winnable is None else "no way"


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("makers", nargs="*", default=[*MAKERS], help=", ".join(MAKERS))
    parser.add_argument("--first", type=int, default=1000, help="seed; the tests use those below")
    parser.add_argument("--count", type=int, default=2000, help="files from each maker")
    parser.add_argument("--states", type=int, default=1000, help="for either search")
    given, faults = parser.parse_args(), 0
    for name in given.makers:
        ends = Counter()
        for seed in range(given.first, given.first + given.count):
            ends[end := judged(MAKERS[name](seed), given.states)] += 1
            if end.startswith("WRONG") or "wins" in end:
                print(f"{name} {seed}: {end}", flush=True)
                faults += end.startswith("WRONG")
        print(name, dict(ends), flush=True)
    return int(faults > 0)


if __name__ == "__main__":
    raise SystemExit(main())
