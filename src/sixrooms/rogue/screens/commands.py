"""What each command does, but for a single step."""

from collections.abc import Callable, Iterator
from functools import partial

from sixrooms.app.screen import Answer, Screen
from sixrooms.rogue.assist import exploring, fighting, going_back, travel
from sixrooms.rogue.controls import RUNS, Command
from sixrooms.rogue.engine.actions import TakeStairs
from sixrooms.rogue.screens import aiming
from sixrooms.rogue.screens.help import help_screen, message_log
from sixrooms.rogue.screens.look import look_around, survey
from sixrooms.rogue.screens.menus import offers, pack_menus
from sixrooms.rogue.screens.overview import Overview
from sixrooms.rogue.session.session import Session


def take(session: Session, set_out: Callable[[Iterator[None]], Answer]) -> Screen | None:
    return offers.take(session, lambda cell: set_out(travel.fetch(session, cell)))


def _go_down(session: Session) -> None:
    session.perform(TakeStairs())


def _zoom(session: Session) -> None:
    session.view.is_close_up = not session.view.is_close_up


WALKS: dict[Command, Callable[[Session], Iterator[None]]] = {
    **{command: partial(travel.run, direction=direction) for command, direction in RUNS.items()},
    Command.EXPLORE: exploring.explore,
    Command.DOWN: partial(travel.go_to_stairs, up=False),
    Command.UP: partial(travel.go_to_stairs, up=True),
}
AT_ONCE: dict[Command, Callable[[Session], Screen | None]] = {
    Command.DOWN_HERE: _go_down,
    Command.FIGHT: aiming.fight,
    Command.ATTACK: fighting.attack_nearest,
    Command.SHOOT: fighting.shoot_again,
    Command.SURVEY: survey,
    Command.OVERVIEW: Overview,
    Command.ZOOM: _zoom,
    Command.REST: fighting.wait,
    Command.LOOK: look_around,
    Command.PACK: pack_menus.pack_menu,
    Command.USE: pack_menus.use_menu,
    Command.THROW: pack_menus.throw_menu,
    Command.KEEP: going_back.keep,
    Command.RELOAD: going_back.reload,
    Command.OWN_MOVE: aiming.own_move,
    Command.UNDO: going_back.undo,
    Command.RESTART: going_back.restart,
    Command.MESSAGES: message_log,
    Command.HELP: help_screen,
}
