"""Following a plan in the real game, with its dice, and noting the keys."""

from typing import Self

from sixrooms.rogue.engine.actions import Action, Rest, Strike, TakeStairs, Walk
from sixrooms.rogue.engine.game import Game, Outcome
from sixrooms.rogue.engine.sight import adjacent_monsters
from sixrooms.rogue.engine.things import Monster, Mood, shallow_copy
from sixrooms.rogue.engine.turn import act
from sixrooms.rogue.engine.walking import is_on_stairs
from sixrooms.rogue.level.geometry import DIRECTIONS, Direction
from sixrooms.rogue.solver.world import Move

_MOST_TRIES = 500
_BETTER_HEALTH = "a stronger hero than these keys make with seed 0"
STEP_KEYS = dict(zip(DIRECTIONS, "wads", strict=True))  # As they are piped.


class Playthrough:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.keys = ""
        self.depends_on: frozenset[str] = frozenset()

    def copy(self) -> Self:
        other = shallow_copy(self)
        other.game = self.game.copy()
        return other

    def follow(self, steps: list[Move], take_stairs: bool) -> None:
        """Stops where the real game parts from the plan."""
        game, stage = self.game, self.game.stage
        for start, direction in steps:
            if game.hero.cell != start or game.stage is not stage or game.outcome:
                return
            if monster := stage.monsters.get(start.step(direction)):
                self._fight(monster)
            elif start.step(direction) in stage.secret_doors:
                self._search(direction)
            else:
                self._play(Walk(direction), STEP_KEYS[direction])
            self._recover()
        if take_stairs and game.stage is stage and is_on_stairs(game) and not game.outcome:
            self._play(TakeStairs(), ">")

    def _search(self, direction: Direction) -> None:
        door = self.game.hero.cell.step(direction)
        for _ in range(_MOST_TRIES):
            if door not in self.game.stage.secret_doors:
                return
            self._play(Rest(), ".")

    def _recover(self) -> None:
        """Beats off what has come up, and then heals, where time costs nothing."""
        game, hero = self.game, self.game.hero
        for _ in range(_MOST_TRIES):
            if game.outcome:
                return
            if hunters := [it for it in adjacent_monsters(game) if it.mood is Mood.HUNTING]:
                self._fight(hunters[0])
            elif hero.hit_points * 3 < hero.max_hit_points * 2 and not game.stage.terms.live:
                self._play(Rest(), ".")
            else:
                return

    def _fight(self, monster: Monster) -> None:
        """For as long as it stands beside the hero."""
        game = self.game
        self.depends_on |= {"winning its fights"}
        for _ in range(_MOST_TRIES):
            if monster not in (beside := adjacent_monsters(game)) or game.outcome:
                return
            way = game.hero.cell.direction_to(monster.cell)
            self._play(Strike(way), "f" + STEP_KEYS[way] * (len(beside) > 1))
            if _BETTER_HEALTH in self.depends_on:  # The keys have failed, so the dice are idle.
                break
        if game.stage.monsters.get(monster.cell) is monster:
            game.stage.remove_monster(monster)  # It counts as beatable.
            self.depends_on |= {_BETTER_HEALTH}
            self._play(Rest(), ".")

    def _play(self, action: Action, keys: str) -> None:
        game, rules = self.game, self.game.rules

        def spring_trap(_: Game) -> None:
            self.depends_on |= {"surviving a trap"}
            rules.spring_trap(game)

        game.rules = rules._replace(spring_trap=spring_trap)
        act(game, action)
        game.rules = rules
        self.keys += keys
        if game.outcome is Outcome.DIED:
            game.outcome, game.hero.hit_points = None, game.hero.max_hit_points
            self.depends_on |= {_BETTER_HEALTH}
