"""The first screen of a game that has several heroes."""

from collections.abc import Callable
from functools import partial

from sixrooms.app.frame import BOLD, PLAIN, Frame, Hint
from sixrooms.app.keys import Key
from sixrooms.app.menu import Entry, Menu
from sixrooms.app.screen import DONE, Answer
from sixrooms.app.text import wrapped
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.rules import Rules
from sixrooms.rogue.grammar import sentence
from sixrooms.rogue.session.bindings import Bindings, Command


class HeroChoice(Menu):
    def __init__(
        self, rules: Rules[Game], bindings: Bindings, then: Callable[[str], Answer], usual: str
    ) -> None:
        entries = [
            Entry(str(number), sentence(name), partial(then, name), portrait.summary)
            for number, (name, portrait) in enumerate(rules.heroes.items(), 1)
        ]
        title = f"The {sentence(rules.name)}: who goes down?"
        super().__init__(title, entries, bindings, cursor=[*rules.heroes].index(usual))
        self._rules, self._bindings = rules, bindings

    def press(self, key: Key) -> Answer:
        return DONE if self._bindings.quits(key) else super().press(key)

    def frame(self, rows: int, cols: int) -> Frame:
        frame, first = super().frame(rows, cols), len(self.entries) + 3
        frame.lines[first:-1] = [()] * (rows - first - 1)
        details = [*self._rules.heroes.values()][self.cursor].details
        texts = [*((line, BOLD) for text in details for line in wrapped(text, cols)), ("", PLAIN)]
        texts += [
            (line, PLAIN)
            for text in self._rules.lore.primer
            for line in wrapped(self._bindings.fill(text), cols)
        ]
        for row, (text, style) in enumerate(texts[: rows - first - 1], first):
            frame.put(row, 0, text, style)
        return frame

    def hints(self) -> list[Hint]:
        return [("arrows, Enter", "browse, choose"), self._bindings.hint(Command.QUIT)]
