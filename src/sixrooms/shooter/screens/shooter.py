"""The shooter as a whole: the keys that work on every screen, storing, and leaving."""

from sixrooms.app import keys
from sixrooms.app.frame import Frame
from sixrooms.app.keys import Key
from sixrooms.app.screen import LEAVE, STAY, Activity, Answer, HeldBack, Screen, push
from sixrooms.shooter.arcade import Arcade
from sixrooms.shooter.engine.motion import STEPS_PER_SECOND
from sixrooms.shooter.outcome import report_outcome
from sixrooms.shooter.screens.pause import Help, Pause
from sixrooms.shooter.screens.scene import Scene


class Shooter(Activity):
    """It is never on top: it opens `first`, and leaves when that has closed."""

    wants_key_releases = True

    def __init__(self, arcade: Arcade, first: Scene) -> None:
        self.arcade = arcade
        self._first: Scene | None = first

    def enter(self) -> Answer:
        first, self._first = self._first, None
        return push(first) if first else LEAVE

    def frame(self, rows: int, cols: int) -> Frame:
        return Frame(rows, cols)

    def press(self, key: Key) -> Answer:
        return LEAVE

    def route(self, key: Key, top: Screen, is_held: bool) -> Answer:
        assert isinstance(top, Scene)
        controls = self.arcade.controls
        command = controls.commands.get(key)
        if is_held and not top.may_repeat(key):
            raise HeldBack
        if command == "quit":
            return LEAVE
        if key == keys.PASTE:
            top.say(controls.about_useless(key))
            return STAY
        if command in ("pause", "help") and not isinstance(top, Pause):
            return push((Help if command == "help" else Pause)(self.arcade, top.flight))
        return top.press(key)

    def release(self, key: Key) -> None:
        self.arcade.helm.release(key)

    def keep(self) -> bool:
        arcade = self.arcade
        if arcade.unsaved_steps >= STEPS_PER_SECOND:
            arcade.unsaved_steps = 0
            arcade.context.store.save()
        load, arcade.load_once_painted = arcade.load_once_painted, None
        if load:
            load()
        return load is not None

    def interrupt(self) -> None:
        self.arcade.was_interrupted = True
        if self.arcade.context.tells_releases:  # Keys may have been let go unseen.
            self.arcade.helm.let_go()

    def close(self, after_a_bug: bool) -> None:
        if self.arcade.latest_flight and not after_a_bug:
            self.arcade.latest_flight.offer_score()
        self.arcade.context.store.close()
        report_outcome(self.arcade)
