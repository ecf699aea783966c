"""A player's game: stored after every turn, reported on leaving, and followed by another."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from sixrooms.app.context import Context, Words
from sixrooms.app.frame import Hint
from sixrooms.app.keys import Key
from sixrooms.app.screen import LEAVE, Answer, Screen, leave_for, push
from sixrooms.app.text import printable
from sixrooms.app.widgets.menu import Entry
from sixrooms.rogue.controls import Command, bindings_from
from sixrooms.rogue.engine.game import Outcome
from sixrooms.rogue.rulebooks.by_name import is_delve
from sixrooms.rogue.rulebooks.delve import hero_named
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
        greeting = greeting_for(game, bool(decided.warnings), decided.day)
        if decided.fight_start:
            greeting = "Back at the door, as practice. The game that you lost keeps its score."
        session = Session(game, is_watched=context.is_watched)
        return KeptGame(context, session, greeting, decided._replace(fight_start=None))

    is_unsettled = recipe.asks_for_a_hero or recipe.takes_the_usual_rank or recipe.options.rank
    if recipe.fight_start or not is_unsettled:
        return start(recipe)
    if not context.is_watched:  # A pipe has no book, so that it plays the same for everybody.
        return start(recipe.with_hero(recipe.options.hero or hero_named(None)))
    from sixrooms.rogue.starting.ranking import with_hero_and_rank  # Rogue need not import it.

    return with_hero_and_rank(context, recipe, start)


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

    def open_the_book(self, is_new_choice: bool = False) -> None:
        """For a Delve that has nothing of a player's own in it."""
        from sixrooms.rogue.saves.book import book_or_blank
        from sixrooms.rogue.session.scribe import Scribe

        if (recorder := self.session.recorder) and is_delve(game := self.session.game):
            recorder.scribe = Scribe(book_or_blank(self._context.store))
            if is_new_choice:
                recorder.scribe.note_the_choice(game)

    def press(self, key: Key) -> Answer:
        session = self.session
        goes_down = session.bindings.commands.get(key) in (Command.DOWN, Command.DOWN_HERE)
        if goes_down and session.is_watched and is_at_the_end(session):
            rogue, delve = (partial(self._graduate, it) for it in (recipes.rogue, recipes.delve))
            return push(graduation(session, rogue, delve))
        return super().press(key)

    def keep(self) -> bool:
        session, recipe = self.session, self._recipe
        is_first, told = session.recorder is None, len(session.messages.log)
        if is_first and recipe and (session.is_watched or recipe.day):
            self._start_keeping(recipe)
        is_finished = session.is_finished or self._has_graduated
        has_news = self._autosave is not None and self._autosave.store(is_finished)
        return has_news or is_first or len(session.messages.log) > told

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
            if recipe.is_the_delve_as_dealt:
                self.open_the_book(is_new_choice=not recipe.day)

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
        if recipe and recipe.title == recipes.DELVE_LESSON and game.outcome is Outcome.WON:
            self.keep()  # So that the next screen knows of it.
            return self._go_on_to(recipes.delve())
        self.session.record()
        return super()._ending(self._sequels(recipe) if recipe else ())

    def _sequels(self, recipe: Recipe) -> list[Entry]:
        session, game = self.session, self.session.game
        again = recipe._replace(options=game.options).again()
        sequels = [
            ("n", "another Delve" if recipe.day else "again", again),
            ("=", "same seed", recipe.same_seed(game)),
        ]
        if rank := session.recorder and session.recorder.recap.rank_opened:
            harder = again.with_hero(game.options.hero).with_rank(rank)
            sequels.insert(0, ("+", f"go on to rank {rank}", harder))
        if game.outcome is Outcome.DIED and (door := session.history.fight_start):
            sequels.insert(0, ("r", "retry the fight", recipe.retry(door)))
        return [Entry(key, text, partial(self._go_on_to, it)) for key, text, it in sequels]

    def _graduate(self, recipe: Callable[[], Recipe]) -> Answer:
        self._has_graduated = True
        return self._go_on_to(recipe())

    def _go_on_to(self, recipe: Recipe) -> Answer:
        return leave_for(begin(self._context, recipe))
