"""`sixrooms scores`."""

from sixrooms.rogue.console import options
from sixrooms.rogue.console.looking_back import show_recap
from sixrooms.rogue.console.table import local_time, print_table
from sixrooms.rogue.grammar import one
from sixrooms.rogue.saves.scores import Score, best_scores
from sixrooms.terminal.arguments import Parser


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
    if scores := best_scores():
        print_table(
            ("", "Gold", "Level", "Fate", "Seed", "Date", ""),
            [_row(place, score) for place, score in enumerate(scores, 1)],
        )
    else:
        print("No game has ended yet.")
    return 0


def _row(place: int, score: Score) -> tuple[object, ...]:
    fate = f"killed by {one(score.killer)}" if score.killer else "won"
    notes = ["practice"] * score.practice + [score.title] * (score.title != f"seed {score.seed}")
    date = local_time(score.ended_at, "%Y-%m-%d")
    return place, score.gold, score.depth, fate, score.seed, date, ", ".join(notes)
