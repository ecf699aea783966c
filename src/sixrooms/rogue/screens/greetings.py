"""The first message of a game, new or continued."""

from sixrooms.app.text import printable, shortened
from sixrooms.grammar import sentence
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.story.quest import own_goal
from sixrooms.rogue.level.cues import PARAGRAPH
from sixrooms.rogue.level.room import Story
from sixrooms.rogue.rulebooks.by_name import is_delve, rank_in
from sixrooms.rogue.session.messages import Messages
from sixrooms.rogue.views.prompting import Passage

_MOST_NAMED = 3


def greeting_for(game: Game, has_warnings: bool, day: str = "") -> str:
    stage = game.stage
    if game.options.tutorial:
        return ""
    if day:
        counts = "This is practice." if game.practice else "This try is the one that counts."
        return (
            f"The Delve of {day}, as the {game.options.hero}. {counts} {game.rules.lore.greeting}"
        )
    story = game.story
    if is_delve(game) and not (story.title or story.intro or story.by):
        return _about_the_rank(game) + (own_goal(game) or game.rules.lore.greeting)
    heading = _heading(story)
    room = stage.chambers[stage.room_at(game.hero.cell) or 0]
    places = [f"{sentence(name)}." for name in (game.level_name, room.name) if name]
    if heading or story.intro or places:
        told = [heading and f"{heading}.", story.intro or " ".join(places)]
        return (PARAGRAPH if PARAGRAPH in story.intro else " ").join(filter(None, told))
    if not stage.terms.in_view:
        return game.rules.lore.greeting
    if not room.doors and len(stage.chambers) > 1:
        return "You are the @, in a room with no door. Playing with --hallways adds one."
    if has_warnings:
        return "You are the @. The file has warnings, which are listed when you quit."
    return "You are the @. Walk over things to pick them up; doors + lead on."


def _about_the_rank(game: Game) -> str:
    if (rank := rank_in(game)) is None:
        return ""
    return f"Rank {rank}, as practice. " if game.practice else f"Rank {rank}. " * bool(rank)


def _heading(story: Story) -> str:
    if story.title and story.by:
        return f"{story.title}, by {story.by}"
    return story.title or (story.by and f"By {story.by}")


def greet(messages: Messages, greeting: str) -> None:
    """One of several paragraphs goes in the story's box, before what its first events said."""
    if PARAGRAPH in greeting:
        messages.passages = Passage("", greeting), *messages.passages
    else:
        messages.read_out(" ".join(filter(None, [greeting, messages.text])))


def welcome_back(game_id: int | None, title: str, others: list[tuple[int, str]]) -> str:
    text = f"Welcome back. This is game {game_id}, {shortened(title, 40)}."
    if others:
        named = ", ".join(f"{id_} ({shortened(name, 20)})" for id_, name in others[:_MOST_NAMED])
        more = f" and {len(others) - _MOST_NAMED} more" * (len(others) > _MOST_NAMED)
        text += f" Also waiting: {named}{more}."
    return printable(text)
