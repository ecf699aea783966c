"""The Delve's first screen."""

from collections.abc import Callable
from functools import partial

from sixrooms.app.frame import BOLD, PLAIN, Frame
from sixrooms.app.keys import ENTER, Key
from sixrooms.app.menu import Entry, Menu
from sixrooms.app.screen import DONE, Answer
from sixrooms.app.text import wrapped
from sixrooms.rogue.controls import Bindings
from sixrooms.rogue.delve.lore import details, summary
from sixrooms.rogue.grammar import sentence
from sixrooms.rogue.rulebooks import delve_heroes

_PRIMER = (
    "Nothing misses. Waiting heals nothing; the stairs heal 3.",
    "An X, or reverse video, marks what will be hit next turn: be elsewhere.",
    "A monster beside you may bite with no mark, even as you step away.",
    "A doorway leaves no room to dodge, and what is near follows you downstairs.",
    "The status line gives each enemy's Hp, and a z for each turn that it is stunned.",
    "{look} tells any monster's whole rule.",
    "{own-move} and a direction is your own move. Blows recharge it; their bonuses add to it.",
)


class HeroChoice(Menu):
    def __init__(self, bindings: Bindings, then: Callable[[str], Answer], usual: str) -> None:
        entries = [
            Entry(str(number), sentence(name), partial(then, name), summary(hero_type))
            for number, (name, hero_type) in enumerate(delve_heroes().items(), 1)
        ]
        cursor = [*delve_heroes()].index(usual)
        super().__init__("The Delve: who goes down?", entries, bindings, cursor=cursor)
        self._bindings = bindings

    def press(self, key: Key) -> Answer:
        return DONE if key != ENTER and self._bindings.quits(key) else super().press(key)

    def frame(self, rows: int, cols: int) -> Frame:
        frame, first = super().frame(rows, cols), len(self.entries) + 3
        frame.lines[first:-1] = [()] * (rows - first - 1)
        about = details([*delve_heroes().values()][self.cursor])
        texts = [*((line, BOLD) for text in about for line in wrapped(text, cols)), ("", PLAIN)]
        texts += [
            (line, PLAIN) for text in _PRIMER for line in wrapped(self._bindings.fill(text), cols)
        ]
        for row, (text, style) in enumerate(texts[: rows - first - 1], first):
            frame.put(row, 0, text, style)
        return frame
