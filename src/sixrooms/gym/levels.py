"""From the texts that a program gives to levels that can be played."""

import warnings
from collections.abc import Sequence
from math import inf

from sixrooms.app.text import printable
from sixrooms.errors import Refusal
from sixrooms.files import Decoded
from sixrooms.gym.observations import Shape
from sixrooms.rogue.engine.game import Game, Outcome
from sixrooms.rogue.engine.rules import Options
from sixrooms.rogue.level.room import Plan
from sixrooms.rogue.planning.effort import Effort
from sixrooms.rogue.planning.plot import Plot, Wants
from sixrooms.rogue.rulebooks.games import game_of
from sixrooms.rogue.rulebooks.reading import read_file
from sixrooms.rogue.solver.fights import Care, Skirmish, fought
from sixrooms.rogue.solver.ways import Way

Plans = Sequence[Plan]

_HASTE = Care(widths=(1, 3), fair_price=inf)


def plans_of(text: str | Decoded, options: Options, name: str = "<text>") -> Plans:
    """The last stairs win."""
    if isinstance(text, str):
        text = text.removeprefix("\ufeff")
    elif not isinstance(text, Decoded):
        raise Refusal(f"a level is a text, such as '3X6 h1,1 s1,4'; not {text!r}")
    file = read_file(text, name, delve=bool(options.hero))
    for warning in file.warnings:
        if not warning.formal:  # One small room is the usual level here.
            warnings.warn(printable(warning.located_in(name)), stacklevel=2)
    *upper, lowest = file.levels
    return [*upper, lowest._replace(last=True)]


def largest_shape(files: Sequence[Plans], options: Options) -> Shape:
    rows = cols = 0
    for plans in files:
        game = game_of(plans, 0, options)
        while True:
            rows, cols = max(rows, len(game.stage.ground)), max(cols, len(game.stage.ground[0]))
            if not game.levels_ahead:
                break
            game.rules.enter_level(game, game.depth + 1)
    return rows, cols


def is_won_by_solver(game: Game) -> bool:
    """Of a game that is one fight. The search plays the real game, and stops at its first win."""
    search = fought(Way(game), Skirmish(game, Plot.of(game, Wants())), _HASTE, Effort())
    try:
        while True:
            next(search)
    except StopIteration as end:
        return end.value is not None and end.value.game.outcome is Outcome.WON
