"""`sixrooms scores`."""

from argparse import Namespace

from sixrooms.app.frame import characters
from sixrooms.cli.launching import launch, new_context
from sixrooms.cli.table import print_table
from sixrooms.errors import Refusal
from sixrooms.hosts.streams import stdin_is_terminal, stdout_is_terminal
from sixrooms.rogue.controls import bindings_from
from sixrooms.rogue.saves.recordings import past_game
from sixrooms.rogue.saves.scores import Score, delve_scores, dungeon_scores
from sixrooms.rogue.screens.after.recap import RecapScreen
from sixrooms.rogue.starting.recipes import plain_title
from sixrooms.rogue.views.recap import fate, headline, local_time, recap_lines
from sixrooms.store.store import Store

_COLS = 79


def run(given: Namespace) -> int:
    if given.id:
        return _show_recap(given.id)
    dungeon, delve = dungeon_scores(Store()), delve_scores(Store())
    if dungeon:
        print_table(
            ("", "Gold", "Level", "Fate", "Seed", "Date", ""),
            [_dungeon_row(place, score) for place, score in enumerate(dungeon, 1)],
        )
    if delve:
        print("\nThe Delve" if dungeon else "The Delve")
        print_table(
            ("", "Hero", "Rank", "Level", "Fate", "Seed", "Date", "ID", ""),
            [_delve_row(place, score) for place, score in enumerate(delve, 1)],
        )
    if not (dungeon or delve):
        print("No game has ended yet.")
    return 0


def _show_recap(game_id: int) -> int:
    """On the screen if there is one, and else as text."""
    past = past_game(Store(), game_id)
    if not (recap := past.recap):
        raise Refusal(f"game {game_id} has no recap: it was played before games were recorded")
    if not (end := recap.end):
        raise Refusal(f"game {game_id} has not ended; 'sixrooms replay {game_id}' shows it so far")
    if not (stdin_is_terminal() and stdout_is_terminal()):
        print(headline(end), "", *map(characters, recap_lines(recap, end, _COLS)), sep="\n")
        return 0
    context = new_context()
    return launch(RecapScreen(recap, end, past.recording, bindings_from(context.settings)), context)


def _dungeon_row(place: int, score: Score) -> tuple[object, ...]:
    return place, score.gold, *_middle(score), _notes(score)


def _delve_row(place: int, score: Score) -> tuple[object, ...]:
    return place, score.hero, score.rank, *_middle(score), score.id, _notes(score)


def _middle(score: Score) -> tuple[object, ...]:
    return score.depth, fate(score.killer), score.seed, local_time(score.ended_at, "%Y-%m-%d")


def _notes(score: Score) -> str:
    is_plain = score.title == plain_title(score.hero, score.seed)
    return ", ".join(["practice"] * score.practice + [score.title] * (not is_plain))
