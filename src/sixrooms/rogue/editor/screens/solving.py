"""Running the solver, and showing its way."""

from collections.abc import Iterator
from typing import NamedTuple

from sixrooms.app import keys
from sixrooms.app.frame import Frame
from sixrooms.app.keys import Key
from sixrooms.app.screen import BUSY, DONE, STAY, Answer, Screen, replace
from sixrooms.app.text import shortened
from sixrooms.errors import Refusal
from sixrooms.rogue.editor.level_view import LINKED, LevelView
from sixrooms.rogue.editor.preview import LevelPreview
from sixrooms.rogue.editor.screens.asking import BACK_KEYS
from sixrooms.rogue.editor.text.layout import Spot
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.rules import Options
from sixrooms.rogue.grammar import counted, sentence
from sixrooms.rogue.headless import HeadlessGame
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.rulebooks import practice_game, rules_for
from sixrooms.rogue.solver.proof import Proof, Verdict, has_an_end, why_not
from sixrooms.rogue.views.map_lines import Picture, whole_picture

_STEP_SECONDS = 0.15
_STEPPING = {keys.LEFT: -1, "a": -1, keys.RIGHT: 1, "d": 1}


class Solving(Screen):
    patience = BUSY

    def __init__(self, view: LevelView) -> None:
        if not has_an_end(view.state.layout.file.levels[view.state.spot.level :]):
            raise Refusal("There is nothing to reach yet. Add stairs or a prize.")
        self._view = view
        self._proof = Proof(_new_game(view))
        self._moments: list[_Moment] = []
        self._work = self._solve_and_play()

    def press(self, key: Key) -> Answer:
        return DONE if key in BACK_KEYS else STAY

    def tick(self, seconds: float) -> Answer:
        for _ in self._work:
            return STAY
        state, proof = self._view.state, self._proof
        if proof.verdict is Verdict.SOLVED:
            return replace(_Way(self._view, self._moments, len(proof.keys)))
        if proof.verdict is Verdict.UNDECIDED:
            state.say(f"{sentence(why_not(proof))}.")
            return DONE
        level = min(proof.depth, len(state.layout.levels)) - 1
        state.go_to(
            Spot(level, *proof.obstacle[1:]) if proof.obstacle else state.layout.start_of(level)
        )
        state.say(f"{sentence(why_not(proof))}.", is_trouble=True)
        return DONE

    def frame(self, rows: int, cols: int) -> Frame:
        note = f"Solving level {self._proof.depth}: {self._proof.states:,} states."
        return self._view.frame(rows, cols, [("Esc", "stop")], note)

    def _solve_and_play(self) -> Iterator[object]:
        yield from self._proof.work()
        for moment in _moments(_new_game(self._view), self._proof.keys):
            self._moments.append(moment)
            yield moment


class _Moment(NamedTuple):
    level: int
    hero: Cell
    picture: Picture
    news: str


class _Way(Screen):
    """The solver's keys, really played."""

    def __init__(self, view: LevelView, moments: list[_Moment], key_count: int) -> None:
        self._view, self._preview, self._moments = view, view.state.preview, moments
        self._now, self._last = 0, len(moments) - 1
        self._wait: float | None = _STEP_SECONDS  # For the next step. None while it is paused.
        self._verdict = f"From level {self._preview.level + 1} it can be finished"
        self._verdict += f" in {counted(key_count, 'key')}"

    @property
    def patience(self) -> float | None:
        return self._wait

    def press(self, key: Key) -> Answer:
        if key == keys.SPACE:
            self._now *= self._now < self._last
            self._wait = None if self._wait else _STEP_SECONDS
        elif key in _STEPPING:
            self._now, self._wait = min(max(self._now + _STEPPING[key], 0), self._last), None
        return DONE if key in (*BACK_KEYS, keys.ENTER) else STAY

    def tick(self, seconds: float) -> Answer:
        self._wait = (self._wait or 0) - seconds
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
        view.put_note(frame, f"{self._verdict}.")
        frame.put(rows - 2, 0, shortened(f"Key {self._now}   {now.news}", cols))
        pausing = "pause" if self.patience else "play"
        frame.put_hints([("Left Right", "step"), ("Space", pausing), ("Esc", "back")])
        return frame


def _new_game(view: LevelView) -> Game:
    """From the level in hand, so that the levels above need not be solved each time."""
    state, levels = view.state, view.state.layout.file.levels
    return practice_game(rules_for(levels, Options()), 0, levels, Options(), state.spot.level + 1)


def _moments(game: Game, way: str) -> Iterator[_Moment]:
    """They end with the file's levels, or with the hero."""
    played, last_depth = HeadlessGame.of(game), game.depth + len(game.levels_ahead)
    for key in ("", *way):
        played.type(key)
        if game.depth > last_depth:
            return
        yield _Moment(
            game.depth - 1, game.hero.cell, whole_picture(game), played.session.messages.text
        )
        if game.outcome:
            return
