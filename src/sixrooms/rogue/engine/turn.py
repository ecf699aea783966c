"""Starting a game, and one turn of it: the hero acts, and then the world does."""

from collections.abc import Sequence

from sixrooms.rogue.engine.actions import Action, Choose
from sixrooms.rogue.engine.events import Event, EventKind
from sixrooms.rogue.engine.game import G, Game, Outcome
from sixrooms.rogue.engine.rules import Options, Rules
from sixrooms.rogue.engine.story.running import answer, end_turn, run_cues
from sixrooms.rogue.engine.things import Monster
from sixrooms.rogue.level.room import Plan


def new_game(
    rules: Rules[G], seed: int, levels: Sequence[Plan], options: Options, depth: int = 1
) -> G:
    stories = [plan.story for plan in levels if plan.story]
    flags = {rule for story in stories for rule in story.rules}
    options = options._replace(
        combat=options.combat or "combat" in flags,
        hallways=options.hallways or "hallways" in flags,
        auto_stairs=options.auto_stairs or "auto-stairs" in flags,
    )
    game = rules.start(rules, seed, options)
    game.levels_ahead = tuple(levels)
    rules.enter_level(game, depth)
    end_turn(game)  # What the first events say is left in `events`.
    return game


def act(game: Game, action: Action) -> list[Event]:
    if game.outcome:
        pass
    elif game.questions:
        if isinstance(action, Choose):
            answer(game, action.number)
            end_turn(game)
    elif game.rules.perform(game, action):
        if game.stage.cues:
            run_cues(game)
        game.rules.pass_time(game)
        if (stage := game.stage).labels or stage.cues or stage.fallen:
            end_turn(game)
    events, game.events = game.events, []
    return events


def hurt_hero(game: Game, damage: int, cause: str, by: Monster | None = None) -> None:
    lose_hit_points(game, damage, cause, by)
    check_for_death(game, cause)


def lose_hit_points(game: Game, damage: int, cause: str, by: Monster | None = None) -> None:
    """The rules may yet save the hero, before they check for death."""
    hero = game.hero
    lost = min(damage, hero.hit_points)
    hero.hit_points -= lost
    game.report(EventKind.HARMED, amount=lost, name=cause, routine=True, cells=[hero.cell], by=by)


def check_for_death(game: Game, killer: str) -> None:
    if not game.hero.hit_points and not game.outcome:
        game.outcome, game.killer = Outcome.DIED, killer
        game.report(EventKind.DIED)
