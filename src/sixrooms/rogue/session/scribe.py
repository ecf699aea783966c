"""Follows a Delve, and notes in the book what is met, how far the hero comes, and feats."""

from sixrooms.rogue.book import bouts
from sixrooms.rogue.book.book import Book, Chapter, Mention, Note, RankChoice, Standing
from sixrooms.rogue.book.feats import FEATS, Occasion
from sixrooms.rogue.delve.state import Delve
from sixrooms.rogue.engine.events import Event, EventKind
from sixrooms.rogue.engine.game import Outcome
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.recording.recap import Recap
from sixrooms.rogue.session.messages import Messages
from sixrooms.rogue.views.prompting import Passage


class Scribe:
    def __init__(self, book: Book) -> None:
        self._book = book
        # Even what the book has already, since the database may be replaced during play.
        self._notes: dict[Note, None] = {}

    @property
    def notes(self) -> tuple[Note, ...]:
        """Those of this sitting, in order."""
        return tuple(self._notes)

    def note_the_choice(self, game: Delve) -> None:
        self._note(RankChoice(game.options.hero, game.options.rank))

    def follow(self, game: Delve, events: list[Event], recap: Recap, messages: Messages) -> Recap:
        """Practice meets things, but earns nothing."""
        self._note_what_is_met(game, events)
        if game.practice:
            return recap
        recap = self._note_the_standing(game, recap)._replace(
            bout=bouts.after(recap.bout, game, events)
        )
        now = Occasion(game, events, recap, self._book)
        self._mention(game, Chapter.BEATEN, *(foe.kind for foe in now.slain if foe.is_boss))
        unearned = (name for name in FEATS if not self._book.mention(Chapter.FEAT, name))
        earned = [name for name in unearned if FEATS[name].is_done(now)]
        self._mention(game, Chapter.FEAT, *recap.feats, *earned)
        for name in earned:
            _announce(game, messages, name)
        return recap._replace(feats=(*recap.feats, *earned))

    def _note_what_is_met(self, game: Delve, events: list[Event]) -> None:
        stage, room = game.stage, game.stage.room_at(game.hero.cell)
        slain = [it.monster for it in events if it.kind is EventKind.SLAIN and it.monster]
        kinds = (foe.kind for foe in (*game.seen_foes, *slain))
        self._mention(game, Chapter.MONSTER, *(game.breeds[kind].base for kind in kinds))
        self._mention(game, Chapter.BOON, *game.hero.boons)
        if room is not None:
            offers = game.offers_in(room).values()
            self._mention(game, Chapter.BOON, *(it.name for it in offers if it.kind is Kind.BOON))
            self._mention(game, Chapter.ROOM, stage.chambers[room].name)

    def _note_the_standing(self, game: Delve, recap: Recap) -> Recap:
        hero, was_open = game.options.hero, self._book.highest_open(game.options.hero)
        turns = game.turns if game.outcome is Outcome.WON else None
        self._note(Standing(hero, game.options.rank, game.deepest, turns))
        is_open = self._book.highest_open(hero)
        return recap._replace(rank_opened=is_open) if is_open > was_open else recap

    def _mention(self, game: Delve, chapter: Chapter, *names: str) -> None:
        for name in filter(None, names):
            self._note(Mention(chapter, name, game.options.hero))

    def _note(self, note: Note) -> None:
        if note not in self._notes:
            self._notes[note] = None
            self._book.add(note)


def _announce(game: Delve, messages: Messages, feat: str) -> None:
    """A box would hide part of a fight, and the ending has its own list."""
    news, task = f"A feat: {feat}!", FEATS[feat].task
    if game.stage.fight or game.outcome:
        messages.say(news)
    else:
        messages.passages += (Passage(news, f"♦ {task}"),)
    messages.log.append(f"{news} {task}")
