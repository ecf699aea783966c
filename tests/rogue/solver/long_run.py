"""Holds the solver to brute force on many random files: python -m tests.rogue.solver.long_run."""

from argparse import ArgumentParser
from collections import Counter, deque
from itertools import islice

from sixrooms.rogue.headless import HeadlessGame
from sixrooms.rogue.planning.atlas import Atlas
from sixrooms.rogue.planning.bounds.hope import hope_for
from sixrooms.rogue.planning.bounds.means import has_other_moves
from sixrooms.rogue.planning.easing import can_be_eased, hope_without_plates
from sixrooms.rogue.planning.effort import Effort
from sixrooms.rogue.planning.search import Search
from sixrooms.rogue.solver.proof import Verdict
from sixrooms.rogue.solver.stranding import Hunt
from tests.rogue.solver import puzzles

_MAKERS = puzzles.puzzle, puzzles.plate_puzzle, puzzles.tiny_adventure, puzzles.tiny_story
MAKERS = {it.__name__: it for it in _MAKERS}


def after(text, keys):
    (played := HeadlessGame.of(puzzles.started(text))).type(keys)
    return played.session.game


def oversight(text, most_states):
    """Most random files are lost for a plain reason, so the reasoning is tried on level 1.

    Whatever brute force comes to must be within hope, and within a search that claims to be whole.
    """
    start = puzzles.started(text)
    atlas = Atlas(start, effort := Effort())
    plot, means, searched = atlas.start.plot, atlas.start.means, set()
    hope = _result(hope_for(start, plot, means))
    search = Search(start, plot, effort, {})
    search.on_reach = lambda node, reach: searched.update(
        (cell, node.world.game.open_names & plot.here.names) for cell in reach.cells
    )
    is_whole = all(effort.states < most_states for _ in search.run()) and not (
        search.has_skipped or has_other_moves(start, means, plot) or start.stage.plates
    )
    is_denied = can_be_eased(start, plot) and _result(
        hope_without_plates(start, plot, means, effort)
    )
    if is_denied and puzzles.can_be_won(start, 10 * most_states):
        return "WRONG: it denies that the plates can be covered"
    for game in islice(puzzles.games_from(start), most_states):
        cell, names = game.hero.cell, game.open_names & plot.here.names
        if game.depth != start.depth or game.outcome:
            continue
        if cell not in hope.cells or names - hope.prospects.names:
            return f"WRONG: {cell} with {set(names)} is beyond hope"
        is_aside = game.questions or cell in (*start.stage.traps, *start.stage.monsters)
        if is_whole and not is_aside and (cell, names) not in searched:
            return f"WRONG: {cell} with {set(names)} is not searched"
    return ""


def _result(work):
    try:
        while True:
            next(work)
    except StopIteration as stop:
        return stop.value


def judged(text, most_states):
    """What became of a file. All that starts with WRONG is a fault."""
    if not puzzles.started(text).outcome and (fault := oversight(text, most_states)):
        return fault
    proof = puzzles.proved(text, most_states)
    if proof.verdict is Verdict.SOLVED:
        if after(text, proof.keys).outcome != "won":
            return "WRONG: its keys do not win"
        hunt = Hunt(proof.expedition)
        deque(islice(hunt.work(), 10 * most_states), maxlen=0)
        stranded = [after(text, it.keys) for it in hunt.found.values()]
        if any(it.outcome or puzzles.can_be_won(it, most_states) for it in stranded):
            return "WRONG: it calls a hero stranded who is not"
        return "solved, and can strand" if stranded else "solved"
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
