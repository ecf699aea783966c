"""`sixrooms scores`."""

from sixrooms.cli.arguments import Parser
from sixrooms.rogue.console import options
from sixrooms.rogue.console.looking_back import show_recap
from sixrooms.rogue.console.table import local_time, print_table
from sixrooms.rogue.rulebooks import DELVE
from sixrooms.rogue.saves.scores import Score, best_scores
from sixrooms.rogue.views.recap import fate
from sixrooms.store.store import Store


def main(arguments: list[str]) -> int:
    parser = Parser("sixrooms scores", "Lists finished games, the best first.")
    parser.add_argument(
        "id",
        nargs="?",
        type=options.whole_number(1),
        metavar="ID",
        help="tell how that game went; 'sixrooms replay --list' has the IDs",
    )
    if game_id := parser.parse_args(arguments).id:
        return show_recap(game_id)
    scores = best_scores(Store())
    dungeon = [score for score in scores if score.rules != DELVE]
    delve = sorted((score for score in scores if score.rules == DELVE), key=_delve_rank)
    if dungeon:
        print_table(
            ("", "Gold", "Level", "Fate", "Seed", "Date", ""),
            [_dungeon_row(place, score) for place, score in enumerate(dungeon, 1)],
        )
    if delve:
        print("\nThe Delve" if dungeon else "The Delve")
        print_table(
            ("", "Hero", "Level", "Fate", "Seed", "Date", "ID", ""),
            [_delve_row(place, score) for place, score in enumerate(delve, 1)],
        )
    if not scores:
        print("No game has ended yet.")
    return 0


def _delve_rank(score: Score) -> tuple[bool, int, float]:
    """Gold is for spending there, so it does not count."""
    return score.killer is not None, -score.depth, score.ended_at


def _dungeon_row(place: int, score: Score) -> tuple[object, ...]:
    return place, score.gold, *_middle(score), _notes(score)


def _delve_row(place: int, score: Score) -> tuple[object, ...]:
    return place, score.hero, *_middle(score), score.id, _notes(score)


def _middle(score: Score) -> tuple[object, ...]:
    return score.depth, fate(score.killer), score.seed, local_time(score.ended_at, "%Y-%m-%d")


def _notes(score: Score) -> str:
    is_plain = score.title == f"{score.hero} seed {score.seed}".strip()
    return ", ".join(["practice"] * score.practice + [score.title] * (not is_plain))
