"""How an effect ends: it shows what it was, or it does not."""

from sixrooms.rogue.engine.game import Game


def shows(game: Game, sentence: str) -> bool:
    game.tell(sentence)
    return True


def fizzles(game: Game) -> bool:
    game.tell("Nothing seems to happen.")
    return False
