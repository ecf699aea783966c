import pytest

from sixrooms.rogue.bots.game import BotGame


@pytest.fixture
def let_bot():
    """Hands a game to the bot, until it has come to what is wanted or the turns have run out."""

    def let_bot_play(game, turns, until=lambda: False):
        bot_game = BotGame(game.session)
        for _ in range(turns):
            if not until():
                bot_game.play_turn()
        return game

    return let_bot_play


@pytest.fixture
def hold():
    """Holds one of the bot's dialogues with a game, and gives what the bot found out."""

    def hold_dialogue(game, dialogue):
        try:
            keys = next(dialogue)
            while True:
                keys = dialogue.send(game.press(keys).screen().split("\n"))
        except StopIteration as end:
            return end.value

    return hold_dialogue
