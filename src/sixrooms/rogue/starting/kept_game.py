"""A player's game: stored after every turn, reported on leaving, and followed by another."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from sixrooms.app.context import Context, Words
from sixrooms.app.frame import Hint
from sixrooms.app.keys import Key
from sixrooms.app.menu import Entry
from sixrooms.app.screen import LEAVE, Answer, Screen, leave_for, push, replace
from sixrooms.app.text import printable
from sixrooms.rogue.controls import Command, bindings_from
from sixrooms.rogue.rulebooks import hero_named
from sixrooms.rogue.screens.greetings import greeting_for
from sixrooms.rogue.screens.lessons import graduation, is_at_the_end
from sixrooms.rogue.screens.playing import Playing
from sixrooms.rogue.session.result import result_data, result_text
from sixrooms.rogue.session.session import Session
from sixrooms.rogue.starting import recipes
from sixrooms.rogue.starting.recipes import Recipe, plain_title

if TYPE_CHECKING:
    from sixrooms.rogue.session.autosave import Autosave


def begin(context: Context, recipe: Recipe) -> Screen:
    def start(decided: Recipe) -> Screen:
        game = decided.game()
        greeting = greeting_for(game, bool(recipe.warnings), recipe.day)
        return KeptGame(context, Session(game, is_watched=context.is_watched), greeting, recipe)

    if not recipe.asks_for_a_hero:
        return start(recipe)
    usual = recipe.options.hero or hero_named(None)
    if not context.is_watched:
        return start(recipe.with_hero(usual))
    from sixrooms.rogue.screens.hero_choice import HeroChoice  # Rogue need not import it.

    bindings = bindings_from(context.settings)
    return HeroChoice(bindings, lambda it: replace(start(recipe.with_hero(it))), usual)


class KeptGame(Playing):
    """A new game of piped keys is not stored."""

    def __init__(
        self,
        context: Context,
        session: Session,
        greeting: str,
        recipe: Recipe | None,
        autosave: "Autosave | None" = None,
    ) -> None:
        super().__init__(session, greeting)
        self._context, self._recipe, self._autosave = context, recipe, autosave
        self._has_graduated = False

    def press(self, key: Key) -> Answer:
        session = self.session
        goes_down = session.bindings.commands.get(key) in (Command.DOWN, Command.DOWN_HERE)
        if goes_down and session.is_watched and is_at_the_end(session):
            rogue, delve = (partial(self._graduate, it) for it in (recipes.rogue, recipes.delve))
            return push(graduation(session, rogue, delve))
        return super().press(key)

    def keep(self) -> bool:
        session, recipe = self.session, self._recipe
        is_first = session.recorder is None
        if is_first and recipe and (session.is_watched or recipe.day):
            self._start_keeping(recipe)
        is_finished = session.is_finished or self._has_graduated
        has_news = self._autosave is not None and self._autosave.store(is_finished)
        return has_news or is_first

    def close(self, after_a_bug: bool) -> None:
        """After a bug the game may be in mid-turn, and must not replace the last good one."""
        if not after_a_bug:
            self._context.store.let_go()  # "Kept" is said only of what a fresh look finds.
            self.session.record()
            self.keep()
        if self._autosave:
            self._autosave.slot.close()
        self._report()

    def _start_keeping(self, recipe: Recipe) -> None:
        """The settings and the database are slow to reach, so this waits for the first frame."""
        from sixrooms.rogue.saves.origins import Origin
        from sixrooms.rogue.saves.slot import Slot
        from sixrooms.rogue.session.autosave import Autosave
        from sixrooms.rogue.session.recorder import Recorder

        session, game = self.session, self.session.game
        session.use(bindings_from(self._context.settings))
        session.prefer(self._context.settings.view)
        session.recorder = Recorder.of_a_new_game(game, recipe.day)
        if session.is_watched:
            title = printable(recipe.title) or plain_title(game.options.hero, game.seed)
            origin = Origin(tuple(recipe.levels), recipe.own_rooms, recipe.practice_level)
            self._autosave = Autosave(Slot(self._context.store, title, origin), session)

    def _report(self) -> None:
        """Each game is told of once, as it was last left. JSON is one object: the last game's."""
        import json

        from sixrooms.rogue.views.recap import lines_to_share

        game, recorder, autosave = self.session.game, self.session.recorder, self._autosave
        report, topic = self._context.report, self._topic()
        warnings = tuple(self._recipe.warnings if self._recipe else ())
        report.add(warnings, *map(Words, warnings))
        if self._context.wants_json:
            report.add("json", Words(json.dumps(result_data(game)), is_result=True))
        else:
            title = autosave.slot.title if autosave and game.turns else "No move was made"
            heading = Words(f"== {title} ==", is_heading=True)
            report.add((topic, "result"), heading, Words(result_text(game), is_result=True))
        if autosave and (farewell := autosave.farewell()):
            report.add(topic, Words(farewell))
        if recorder and (to_share := lines_to_share(recorder.recap)):
            report.add((topic, "to share"), *map(Words, ["", *to_share]))

    def _topic(self) -> object:
        """Games that were only looked at are told of as one."""
        if self._autosave and self._autosave.slot.id:
            return self._autosave.slot.id
        return self if self.session.game.turns else KeptGame

    def _hints(self, cols: int) -> tuple[Hint, ...]:
        if not self.session.recorder:  # The player's keys are not known yet.
            return ()
        is_unstored = self._autosave and self._autosave.trouble
        return (("NOT STORED", ""), *super()._hints(cols)) if is_unstored else super()._hints(cols)

    def _ending(self, sequels: Sequence[Entry] = ()) -> Answer:
        game, recipe = self.session.game, self._recipe
        if not self.session.is_watched:
            return LEAVE if self.session.is_finished else super()._ending()
        if recipe:
            again = recipe._replace(options=game.options).again()
            sequels = [
                Entry(
                    "n", "another Delve" if recipe.day else "again", partial(self._go_on_to, again)
                ),
                Entry("=", "same seed", partial(self._go_on_to, recipe.same_seed(game))),
            ]
        return super()._ending(sequels)

    def _graduate(self, recipe: Callable[[], Recipe]) -> Answer:
        self._has_graduated = True
        return self._go_on_to(recipe())

    def _go_on_to(self, recipe: Recipe) -> Answer:
        return leave_for(begin(self._context, recipe))
