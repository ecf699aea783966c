"""The two games that can be learned."""

from sixrooms.app.context import Context
from sixrooms.app.screen import Answer, Screen, replace
from sixrooms.app.widgets.menu import Entry, Menu
from sixrooms.rogue.controls import bindings_from
from sixrooms.rogue.starting.recipes import delve_lesson, tutorial
from sixrooms.rogue.starting.resuming import resume_or_begin


def lesson_list(context: Context) -> Screen:
    bindings = bindings_from(context.settings)

    def the_delve() -> Answer:
        return replace(resume_or_begin(context, delve_lesson(bindings)))

    def rogue() -> Answer:
        return replace(resume_or_begin(context, tutorial()))

    entries = [
        Entry("1", "The Delve", the_delve, "Five minutes: marks, pushing, the ground and waiting"),
        Entry("2", "Rogue", rogue, "Five short levels: moving, the pack, fighting and saving"),
    ]
    return Menu("Learn to play", entries, bindings)
