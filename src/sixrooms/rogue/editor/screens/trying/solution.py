"""The solver's keys, really played, and what else it finds out while they are watched."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from sixrooms.app import keys
from sixrooms.app.frame import Frame
from sixrooms.app.keys import Key
from sixrooms.app.screen import BUSY, DONE, STAY, Answer, Screen, push
from sixrooms.app.text import shortened
from sixrooms.app.widgets.pager import text_pager
from sixrooms.grammar import counted
from sixrooms.rogue.controls import DEFAULT_BINDINGS
from sixrooms.rogue.editor.controls import BACK_KEYS
from sixrooms.rogue.editor.level_view import LINKED, LevelView
from sixrooms.rogue.editor.preview import LevelPreview
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.headless import HeadlessGame
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.solver.review import Review
from sixrooms.rogue.solver.stranding import Hunt
from sixrooms.rogue.views.map_lines import Picture, whole_picture

_STEP_SECONDS = 0.15
_STEPPING = {keys.LEFT: -1, keys.RIGHT: 1}
_SKIPPING = {"<": -1, ">": 1}


class Moment(NamedTuple):
    level: int
    hero: Cell
    picture: Picture
    key: str  # That led to it.
    news: str


def moments_of(game: Game, way: str) -> Iterator[Moment]:
    """Below the file's last level, the last picture stays."""
    played, last_depth = HeadlessGame.of(game), game.depth + len(game.levels_ahead)
    for key in ("", *way):
        played.type(key)
        if game.depth <= last_depth:
            scene = game.depth - 1, game.hero.cell, whole_picture(game)
        yield Moment(*scene, key, played.session.messages.text * (game.depth <= last_depth))


class Solution(Screen):
    def __init__(self, view: LevelView, moments: list[Moment], hunt: Hunt, review: Review) -> None:
        self._view, self._preview, self._moments = view, view.state.preview, moments
        self._hunt, self._review = hunt, review
        self._work: Iterator[None] | None = chain(hunt.work(), review.work(moments[0].level + 1))
        self._now, self._last = self._start_of(self._preview.level), len(moments) - 1
        self._wait: float | None = _STEP_SECONDS  # For the next step. None while it is paused.

    @property
    def patience(self) -> float | None:
        return BUSY if self._work else self._wait

    def press(self, key: Key) -> Answer:
        if key == keys.SPACE:
            self._now *= self._now < self._last
            self._wait = None if self._wait else _STEP_SECONDS
        elif step := _STEPPING.get(DEFAULT_BINDINGS.arrow(key)):
            self._now, self._wait = min(max(self._now + step, 0), self._last), None
        elif key in _SKIPPING:
            self._now = self._start_of(self._moments[self._now].level + _SKIPPING[key])
        elif key == keys.TAB and self._findings():
            return push(text_pager("What the solver found", [*map(" ".join, self._findings())]))
        return DONE if key in (*BACK_KEYS, keys.ENTER) else STAY

    def tick(self, seconds: float) -> Answer:
        if self._work and next(self._work, self) is self:
            self._work = None
        if self._wait is not None:
            self._wait -= seconds
            if self._wait <= 0:
                self._now = min(self._now + 1, self._last)
                self._wait = _STEP_SECONDS if self._now < self._last else None
        return STAY

    def frame(self, rows: int, cols: int) -> Frame:
        view, frame, now = self._view, Frame(rows, cols), self._moments[self._now]
        if self._preview.level != now.level:
            self._preview = LevelPreview(view.state.layout, now.level)
        trail = {each.hero for each in self._moments[: self._now] if each.level == now.level}
        marks = dict.fromkeys(trail - {now.hero}, LINKED)
        view.put_map(frame, self._preview, now.picture, now.hero, marks)
        view.put_heading(frame, self._preview)
        findings = self._findings()
        view.put_note(frame, self._summary(findings))
        place = f"Key {self._now} of {self._last}{now.key and ': '}{now.key}"
        frame.put(rows - 2, 0, shortened(f"{place}   {now.news}", cols))
        hints = [("Left Right", "step"), ("Space", "play" if self._wait is None else "pause")]
        hints += [("< >", "level")] * (self._moments[0].level != self._moments[-1].level)
        frame.put_hints([*hints, *[("Tab", "findings")] * bool(findings), ("Esc", "back")])
        return frame

    def _start_of(self, level: int) -> int:
        starts = (number for number, it in enumerate(self._moments) if it.level >= level)
        return next(starts, len(self._moments) - 1)

    def _summary(self, findings: list[tuple[str, str]]) -> str:
        length = counted(self._last, "key")
        parts = [f"From level {self._moments[0].level + 1} it can be finished in {length}."]
        parts += [text for text, _ in findings[:1]]
        parts += [f"And {len(findings) - 1} more."] * (len(findings) > 1)
        return " ".join(parts + ["Looking for slips..."] * bool(self._work))

    def _findings(self) -> list[tuple[str, str]]:
        """Each in short, and with its details."""
        strandings = [
            (f"Level {depth} can strand the hero.", f"After the keys '{way}', {blame}.")
            for way, depth, blame in self._hunt.found.values()
        ]
        spares = self._review.findings
        return strandings + [(f"On level {depth} {text}.", "") for depth, text in spares]
