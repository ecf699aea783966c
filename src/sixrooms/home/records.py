"""Unfinished games, scores and recordings, and what can be done with each."""

from collections.abc import Callable
from functools import partial

from sixrooms.app.context import Context
from sixrooms.app.screen import DONE, Answer, Screen, push, replace
from sixrooms.app.text import printable, shortened
from sixrooms.app.widgets.menu import Entry, Menu
from sixrooms.grammar import counted
from sixrooms.home.lists import FreshMenu, game_name
from sixrooms.rogue.controls import bindings_from
from sixrooms.rogue.saves.games import delete_game, list_games
from sixrooms.rogue.saves.recordings import delete_recording, list_recordings, past_game
from sixrooms.rogue.saves.scores import Score, delve_scores, dungeon_scores
from sixrooms.rogue.screens.after.recap import RecapScreen
from sixrooms.rogue.screens.after.replay import Replay
from sixrooms.rogue.starting.resuming import resume
from sixrooms.rogue.views.recap import fate, how_it_stands, local_time
from sixrooms.store.store import Store

_TITLE_COLS = 30

_Row = tuple[int, str, str]  # A game's id, its name, and a note.


def records(context: Context) -> FreshMenu:
    def entries() -> list[Entry]:
        return [
            Entry(key, name, partial(show, f"{name}, {order}", rows), count(rows))
            for key, name, rows, order in _LISTS
        ]

    def count(rows: Callable[[Store], list[_Row]]) -> str:
        return counted(games, "game") if (games := len(rows(context.store))) else "none yet"

    def show(name: str, rows: Callable[[Store], list[_Row]]) -> Answer:
        return push(FreshMenu(context, name, lambda: [*map(entry, rows(context.store))]))

    def entry(row: _Row) -> Entry:
        game_id, name, note = row
        name, note = shortened(name, _TITLE_COLS), printable(note)
        return Entry("", name, lambda: push(_game_menu(context, game_id)), note)

    return FreshMenu(context, "Records", entries)


def _unfinished(store: Store) -> list[_Row]:
    return [
        (
            it.id,
            game_name(it.title),
            f"Level {it.depth}, {counted(it.turns, 'turn')}, {local_time(it.played_at)}",
        )
        for it in list_games(store)
    ]


def _ranked(scores: Callable[[Store], list[Score]], store: Store) -> list[_Row]:
    return [
        (it.id, f"{place}. {game_name(it.title)}", _about(it))
        for place, it in enumerate(scores(store), 1)
    ]


def _about(score: Score) -> str:
    figure = f"rank {score.rank}" if score.hero else f"{score.gold} gold"
    return f"Level {score.depth}, {figure}, {fate(score.killer)}" + " (practice)" * score.practice


def _recorded(store: Store) -> list[_Row]:
    return [
        (it.id, game_name(it.title), f"{local_time(it.played_at)}, {how_it_stands(it.recap)}")
        for it in list_recordings(store)
    ]


_LISTS: tuple[tuple[str, str, Callable[[Store], list[_Row]], str], ...] = (
    ("u", "Unfinished games", _unfinished, "the latest first"),
    ("d", "Scores of the Delve", partial(_ranked, delve_scores), "the deepest first"),
    ("r", "Scores of Rogue and files", partial(_ranked, dungeon_scores), "the richest first"),
    ("v", "Replays", _recorded, "the latest first"),
)


def _game_menu(context: Context, game_id: int) -> Screen:
    store, bindings = context.store, bindings_from(context.settings)
    _, title, recap, recording = past_game(store, game_id)
    goes_on = any(game.id == game_id for game in list_games(store))

    def ask_to_delete(what: str, delete: Callable[[Store, int], None]) -> Answer:
        def do_it() -> Answer:
            delete(store, game_id)
            context.report.add(game_id)  # What was to be said of it on leaving is no longer true.
            return DONE

        answers = [Entry("n", "No, keep it", lambda: DONE), Entry("y", "Yes, delete it", do_it)]
        return replace(Menu(f"Delete {what} for good?", answers, bindings))

    entries = []
    if goes_on:
        entries.append(Entry("c", "Continue", lambda: replace(resume(context, game_id))))
    if recap and recap.end:
        page = RecapScreen(recap, recap.end, recording, bindings)
        entries.append(Entry("r", "Read how it went", partial(push, page)))
    if recording:
        entries.append(Entry("v", "Watch the replay", lambda: push(Replay(recording, bindings))))
    if goes_on:
        entries.append(
            Entry("D", "Delete the game", partial(ask_to_delete, "this game", delete_game))
        )
    elif recording:
        delete = partial(ask_to_delete, "this replay", delete_recording)
        entries.append(Entry("D", "Delete the replay", delete, "the score and the recap stay"))
    entries = entries or [Entry("", "It has only its score", lambda: DONE)]
    return Menu(f"Game {game_id}: {game_name(title)}", entries, bindings)
