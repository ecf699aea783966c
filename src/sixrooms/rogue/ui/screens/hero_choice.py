"""The first screen of a game that has several heroes."""

import time

from sixrooms.app import keys
from sixrooms.app.frame import BOLD, PLAIN, Frame
from sixrooms.app.menus import Entry, Menu
from sixrooms.app.settings import read_settings
from sixrooms.app.text import wrapped
from sixrooms.hosts.terminal.repeats import Repeats
from sixrooms.hosts.terminal.terminal import Terminal
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.rules import Rules
from sixrooms.rogue.grammar import sentence
from sixrooms.rogue.ui.input.bindings import Command, bindings_from


def choose_hero(screen: Terminal, rules: Rules[Game]) -> str | None:
    """None if the player leaves instead."""
    bindings = bindings_from(read_settings())
    entries = [
        Entry(str(number), sentence(name), name, portrait.summary)
        for number, (name, portrait) in enumerate(rules.heroes.items(), 1)
    ]
    menu = Menu(f"The {sentence(rules.name)}: who goes down?", entries)

    def view(rows: int, cols: int) -> Frame:
        frame = menu.frame(rows, cols)
        details = rules.heroes[entries[menu.cursor].value].details
        texts = [*((line, BOLD) for text in details for line in wrapped(text, cols)), ("", PLAIN)]
        texts += [
            (line, PLAIN)
            for text in rules.lore.primer
            for line in wrapped(bindings.fill(text), cols)
        ]
        for row, (text, style) in enumerate(texts[: rows - len(entries) - 4], len(entries) + 3):
            frame.put(row, 0, text, style)
        frame.put_hints([("arrows, Enter", "browse, choose"), bindings.hint(Command.QUIT)])
        return frame

    answers: list[str | None] = []

    def press(key: keys.Key, held: bool) -> bool:
        if held and key == keys.ENTER:
            return False
        if key == keys.ESCAPE or bindings.commands.get(key) is Command.QUIT:
            answers.append(None)
        elif entry := menu.press(key, bindings.arrow(key)):
            answers.append(entry.value)
        return True

    repeats = Repeats(press, keys.ENTER)  # The one that ran the command may still be down.
    while not answers:
        screen.draw(view)
        ready = time.monotonic()
        repeats.take(screen.read_key(repeats.patience), time.monotonic() - ready)
    return answers[0]
