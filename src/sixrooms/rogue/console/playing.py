"""From a game that was asked for to its report."""

import os
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import partial
from typing import NamedTuple

from sixrooms.app.text import printable
from sixrooms.hosts.streams import stdin_is_terminal, tell
from sixrooms.hosts.terminal.terminal import Terminal, open_terminal
from sixrooms.rogue.console.greetings import greeting_for, welcome_back
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.rules import Rules
from sixrooms.rogue.ui.views.map_view import MapView
from sixrooms.store.store import Store


class Fresh(NamedTuple):
    game: Game
    title: str
    warnings: Sequence[str] = ()
    day: str = ""  # The date, if this is a day's game.


class HeroWanted(NamedTuple):
    """A game that is made once the player has chosen who goes down."""

    rules: Rules[Game]
    with_hero: Callable[[str | None], Fresh]  # Given None, it takes the first.


class Stored(NamedTuple):
    id: int | None  # Or else the latest.


def play(wanted: Fresh | HeroWanted | Stored, as_json: bool) -> int:
    """Opens the screen, plays, and reports. Gives the exit status."""
    with ExitStack() as after_screen, ExitStack() as terminal:
        screen, greeting, on_terminal = None, "", stdin_is_terminal()
        if on_terminal and not isinstance(wanted, Stored):
            screen = terminal.enter_context(open_terminal())
            if isinstance(wanted, Fresh):
                greeting = _greet(screen, wanted)

        # The one late import: keys, menus and the database would double the first frame's wait.
        from sixrooms.rogue.console.sitting import Keeper, Sitting, choose_hero, play_piped

        if isinstance(wanted, HeroWanted):
            hero = choose_hero(screen, wanted.rules) if screen else None
            if screen and not hero:
                return 0
            wanted = wanted.with_hero(hero)
            greeting = _greet(screen, wanted) if screen else ""
        store = Store()
        if isinstance(wanted, Stored):
            keeper = Keeper.resumed(store, wanted.id)
            greeting = welcome_back(
                keeper.game_id, keeper.title, [] if wanted.id else keeper.others()
            )
        else:
            keeper = Keeper.new(store, wanted.game, wanted.title, screen is not None, wanted.day)
        warnings = wanted.warnings if isinstance(wanted, Fresh) else ()
        sitting = after_screen.enter_context(Sitting(store, keeper, warnings, as_json))

        if not on_terminal:
            if wanted == Stored(None):
                tell(greeting)
            return play_piped(keeper.session, keeper.store)
        screen = screen or terminal.enter_context(open_terminal())
        sitting.play_on(screen, greeting)
    return screen.exit_status if screen else 0


def _greet(screen: Terminal, fresh: Fresh) -> str:
    """Draws the game's first frame, and gives the greeting that is on it."""
    greeting = greeting_for(fresh.game, bool(fresh.warnings), fresh.day)
    screen.draw(partial(MapView(is_reading=True).frame, fresh.game, greeting, ()))
    return greeting


def title_for(game: Game, paths: Sequence[str]) -> str:
    return (
        printable(", ".join(map(os.path.basename, paths)))
        or f"{game.options.hero} seed {game.seed}".strip()
    )
