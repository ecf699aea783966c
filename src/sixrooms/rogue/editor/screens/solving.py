"""Running the solver, and showing its way."""

import time
from collections.abc import Iterator
from typing import NamedTuple

from sixrooms.app import keys
from sixrooms.app.frame import Frame
from sixrooms.app.keys import Key
from sixrooms.app.text import shortened
from sixrooms.errors import Refusal
from sixrooms.rogue.editor.scene import Scene
from sixrooms.rogue.editor.screens.board import LINKED, Board
from sixrooms.rogue.editor.screens.modes import BACK_KEYS, Mode
from sixrooms.rogue.editor.text.survey import Spot
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.rules import Options
from sixrooms.rogue.grammar import counted, sentence
from sixrooms.rogue.headless import HeadlessGame
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.rulebooks import practice_game, rules_for
from sixrooms.rogue.solver.proof import Proof, Verdict, has_an_end, why_not
from sixrooms.rogue.views.map_lines import Picture, whole_picture

_THINKING_SECONDS = 0.1  # Between looks at the keyboard.
_STEP_SECONDS = 0.15
_STEPPING = {keys.LEFT: -1, "a": -1, keys.RIGHT: 1, "d": 1}


class Solving(Mode):
    patience = 0

    def __init__(self, board: Board) -> None:
        if not has_an_end(board.desk.survey.file.levels[board.desk.spot.level :]):
            raise Refusal("There is nothing to reach yet. Add stairs or a prize.")
        self._board = board
        self._proof = Proof(_new_game(board))
        self._work = self._proof.work()

    def press(self, key: Key) -> Mode | None:
        return None if key in BACK_KEYS else self

    def tick(self) -> Mode | None:
        pause = time.monotonic() + _THINKING_SECONDS
        for _ in self._work:
            if time.monotonic() > pause:
                return self
        desk, proof = self._board.desk, self._proof
        if proof.verdict is Verdict.SOLVED:
            return _Way(self._board, proof)
        if proof.verdict is Verdict.UNDECIDED:
            desk.say(f"{sentence(why_not(proof))}.")
            return None
        level = min(proof.depth, len(desk.survey.levels)) - 1
        desk.go_to(
            Spot(level, *proof.obstacle[1:]) if proof.obstacle else desk.survey.start_of(level)
        )
        desk.say(f"{sentence(why_not(proof))}.", is_trouble=True)
        return None

    def frame(self, rows: int, cols: int) -> Frame:
        note = f"Solving level {self._proof.depth}: {self._proof.states:,} states."
        return self._board.frame(rows, cols, [("Esc", "stop")], note)


class _Moment(NamedTuple):
    level: int
    hero: Cell
    picture: Picture
    news: str


class _Way(Mode):
    """The solver's keys, really played."""

    def __init__(self, board: Board, proof: Proof) -> None:
        self._board, self._scene = board, board.desk.scene
        self._moments = [*_moments(_new_game(board), proof.keys)]
        self._now, self.patience = 0, _STEP_SECONDS
        self._verdict = f"From level {self._scene.level + 1} it can be finished"
        self._verdict += f" in {counted(len(proof.keys), 'key')}"

    def press(self, key: Key) -> Mode | None:
        if key == keys.SPACE:
            self._now *= self._now < len(self._moments) - 1
            self.patience = None if self.patience else _STEP_SECONDS
        elif key in _STEPPING:
            self._now = min(max(self._now + _STEPPING[key], 0), len(self._moments) - 1)
            self.patience = None
        return None if key in (*BACK_KEYS, keys.ENTER) else self

    def tick(self) -> Mode | None:
        self._now = min(self._now + 1, len(self._moments) - 1)
        if self._now == len(self._moments) - 1:
            self.patience = None
        return self

    def frame(self, rows: int, cols: int) -> Frame:
        board, frame, now = self._board, Frame(rows, cols), self._moments[self._now]
        if self._scene.level != now.level:
            self._scene = Scene(board.desk.survey, now.level)
        trail = {each.hero for each in self._moments[: self._now] if each.level == now.level}
        marks = dict.fromkeys(trail - {now.hero}, LINKED)
        board.put_map(frame, self._scene, now.picture, now.hero, marks)
        board.put_heading(frame, self._scene)
        board.put_note(frame, f"{self._verdict}.")
        frame.put(rows - 2, 0, shortened(f"Key {self._now}   {now.news}", cols))
        pausing = "pause" if self.patience else "play"
        frame.put_hints([("Left Right", "step"), ("Space", pausing), ("Esc", "back")])
        return frame


def _new_game(board: Board) -> Game:
    """From the level in hand, so that the levels above need not be solved each time."""
    desk, levels = board.desk, board.desk.survey.file.levels
    return practice_game(rules_for(levels, Options()), 0, levels, Options(), desk.spot.level + 1)


def _moments(game: Game, way: str) -> Iterator[_Moment]:
    """They end with the file's levels, or with the hero."""
    controller, last_depth = HeadlessGame.of(game), game.depth + len(game.levels_ahead)
    for key in ("", *way):
        controller.type(key)
        if game.depth > last_depth:
            return
        yield _Moment(
            game.depth - 1, game.hero.cell, whole_picture(game), controller.session.messages.text
        )
        if game.outcome:
            return
