"""A guess at the moves that are left: each goal is given a boulder of its own."""

from collections import defaultdict

from sixrooms.grid.cells import Cells, each
from sixrooms.rogue.planning.plates.board import Board

Pairing = list[Cells]  # The boulder for each goal, and then the spare ones.

_OUT_OF_RANGE = 100


class Matcher:
    """A move changes little, so the last pairing is mended by swaps and not made afresh."""

    def __init__(self, board: Board, goals: Cells, spare: int, pulled: bool) -> None:
        unreached = [_OUT_OF_RANGE] * goals.bit_count() + [0] * spare
        self._moves: dict[Cells, list[int]] = defaultdict(unreached.copy)  # To each goal.
        for number, goal in enumerate(each(goals)):
            for moves, wave in enumerate(board.waves(goal, not pulled)):
                for cell in each(wave):
                    self._moves[cell][number] = moves

    def first(self, boulders: Cells) -> tuple[int, Pairing]:
        pairing = [*each(boulders)]
        guess = sum(self._moves[cell][goal] for goal, cell in enumerate(pairing))
        for cell in pairing * 2:
            guess, pairing = self.after(guess, pairing, cell, cell)
        return guess, pairing

    def after(self, guess: int, pairing: Pairing, start: Cells, end: Cells) -> tuple[int, Pairing]:
        moves, pairing, goal = self._moves, pairing.copy(), pairing.index(start)
        guess += moves[end][goal] - moves[start][goal]
        pairing[goal] = end
        while True:
            mine = moves[pairing[goal]]
            best, partner = mine[goal], goal
            for other, cell in enumerate(pairing):
                theirs = moves[cell]
                if (cost := mine[other] + theirs[goal] - theirs[other]) < best:
                    best, partner = cost, other
            if partner == goal:
                return guess, pairing
            guess += best - mine[goal]
            pairing[goal], pairing[partner] = pairing[partner], pairing[goal]
