"""Save points, undoing and restarting."""

from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.session.session import Session

_NO_SAVE_POINTS = "This game has no save points. It is stored after every turn."


def keep(session: Session) -> None:
    if not session.game.rules.has_save_points:
        session.say(_NO_SAVE_POINTS)
        return
    session.set_save_point(session.game.copy())
    told = "Save point kept. {reload} reloads it, but then the game scores as practice."
    session.say(session.bindings.fill(told))


def reload(session: Session) -> None:
    """A slip of the finger must not lose a game, so it can be undone."""
    history = session.history
    if not session.game.rules.has_save_points:
        session.say(_NO_SAVE_POINTS)
    elif history.save_point is None:
        session.say(session.bindings.fill("There is no save point. {keep} keeps one."))
    else:
        history.reload(session.game)
        session.switch_to(history.save_point.copy())
        session.game.practice = True
        session.say("Back at the save point; this game now scores as practice.")
        if history.ends_in_a_reload and session.bindings.has_key("undo"):
            session.say(session.bindings.fill("{undo} undoes this."))


def undo(session: Session) -> None:
    if session.history.ends_in_a_reload and (abandoned := session.history.undone()):
        session.switch_to(abandoned)
        session.say("You are back where you were before reloading.")
    else:
        _go_back(session, session.history.undone(), "", "There is nothing to undo.")


def restart(session: Session) -> None:
    done = session.bindings.fill("The level starts again. {undo} undoes this.")
    start = session.history.restarted(session.game)
    _go_back(session, start, done, "You are at the start of the level.")


def _go_back(session: Session, earlier: Game | None, done: str, needless: str) -> None:
    if not session.game.stage.terms.puzzle:
        session.say(
            "Moves can be taken back only in a story, or on a calm level with ice or a boulder."
        )
    elif earlier:
        earlier.practice = session.game.practice
        session.switch_to(earlier)
        session.say(done)
    else:
        session.say(needless)
