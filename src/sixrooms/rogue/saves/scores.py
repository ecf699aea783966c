"""The high-score table."""

import sqlite3
from typing import NamedTuple

from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.rulebooks.by_name import CLASSIC, DELVE
from sixrooms.store.store import Store


class Score(NamedTuple):
    gold: int
    depth: int
    killer: str | None  # None for a win.
    seed: int
    title: str
    practice: bool
    ended_at: float
    id: int
    rules: str
    hero: str
    rank: int


def record(
    connection: sqlite3.Connection, game_id: int, title: str, game: Game, now: float
) -> None:
    """A game has one score at most, and none while it goes on."""
    if game.outcome:
        score = game.hero.gold, game.deepest, game.killer, game.seed, title, game.practice, now
        connection.execute("REPLACE INTO scores VALUES (?, ?, ?, ?, ?, ?, ?, ?)", (game_id, *score))
    elif game.practice:
        connection.execute("DELETE FROM scores WHERE game = ?", (game_id,))


def dungeon_scores(store: Store) -> list[Score]:
    return [score for score in best_scores(store) if score.rules != DELVE]


def delve_scores(store: Store) -> list[Score]:
    """Gold is for spending there, so it does not count."""
    scores = (score for score in best_scores(store) if score.rules == DELVE)
    return sorted(scores, key=_place_in_the_delve)


def _place_in_the_delve(score: Score) -> tuple[float, ...]:
    return score.practice, score.killer is not None, -score.depth, -score.rank, score.ended_at


def titles_won(store: Store) -> set[str]:
    return {score.title for score in best_scores(store) if score.killer is None}


def best_scores(store: Store) -> list[Score]:
    """Of every set of rules, the most gold first. One with no recap is from the dungeon."""
    with store.reading() as connection:
        rows = connection.execute(
            "SELECT gold, depth, killer, seed, scores.title, practice, ended_at, game,"
            " coalesce(rules, ?), coalesce(hero, ''), coalesce(rank, 0)"
            " FROM scores LEFT JOIN recaps USING (game) ORDER BY gold DESC, depth DESC, ended_at",
            (CLASSIC,),
        )
        return [Score(*row) for row in rows]
