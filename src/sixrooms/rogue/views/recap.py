"""A recap in words."""

import time

from sixrooms.app.frame import BOLD, DIM, PLAIN, Line, Style
from sixrooms.app.text import printable, wrapped
from sixrooms.grammar import counted, one, sentence
from sixrooms.rogue.recording.recap import End, Recap, Stay

_STAY = "{:>5} {:>6} {:>5} {:>6} {:>5} {:>5}  {}"


def fate(killer: str | None) -> str:
    return f"killed by {one(killer)}" if killer else "won"


def how_it_stands(recap: Recap | None) -> str:
    end = recap and recap.end
    return f"{fate(end.killer)} on level {end.depth}" if end else "unfinished"


def local_time(seconds: float, form: str = "%Y-%m-%d %H:%M") -> str:
    return time.strftime(form, time.localtime(seconds))


def headline(end: End) -> str:
    return printable(
        f"{sentence(fate(end.killer))} on level {end.depth}, after {counted(end.turns, 'turn')}"
    )


def who_played(end: End) -> str:
    """In the Delve."""
    build = end.build and f"{one(end.build)} build"
    rank = "" if end.rank is None else f"rank {end.rank}"
    parts = [f"The {end.hero}", rank, build, "practice" * end.practice]
    return ", ".join(filter(None, parts))


def honours(recap: Recap, end: End) -> list[str]:
    rank = [f"Rank {recap.rank_opened} is now open to the {end.hero}."] * bool(recap.rank_opened)
    return rank + [f"New feats: {', '.join(recap.feats)}."] * bool(recap.feats)


def lines_to_share(recap: Recap) -> list[str]:
    """Of a day's game that has ended. They name nothing that a friend has yet to meet."""
    if not (recap.day and (end := recap.end)):
        return []
    way_down = "#" * (end.depth - 1) + ("x" if end.killer else "*")
    figures = [
        counted(end.turns, "turn"),
        counted(sum(stay.kills for stay in recap.stays), "kill"),
        "practice" if end.practice else "first try",
    ]
    return [
        f"Six Rooms {recap.version}, the Delve of {recap.day}",
        f"[{way_down}] {'Fell' if end.killer else 'Won'} on level {end.depth}",
        ", ".join(figures),
    ]


def recap_lines(recap: Recap, end: End, cols: int) -> list[Line]:
    def text(words: str, lead: str = "", style: Style = PLAIN) -> list[Line]:
        first, *rest = wrapped(printable(words), cols - len(lead))
        return [((0, lead + first, style),), *(((len(lead), line, style),) for line in rest)]

    def part(heading: str, entries: list[list[Line]]) -> list[Line]:
        lines = [line for entry in entries for line in entry]
        return [*text(heading, style=BOLD), *lines, ()] if lines else []

    def names(heading: str, things: tuple[str, ...]) -> list[Line]:
        return part(heading, [text(thing, "  ") for thing in things])

    wounds = [
        text(each.words, f"  Turn {each.turn}, Hp {each.hit_points_before} to {each.hit_points}: ")
        for each in recap.wounds
    ]
    late = f" The figures start at turn {recap.first_turn}." * bool(recap.first_turn)
    who = [f"{who_played(end)}.", *honours(recap, end)] if end.hero else []
    return [
        *([*text(" ".join(who)), ()] if who else []),
        *([*text(end.about_killer), ()] if end.about_killer else []),
        *part("Your last wounds", wounds if end.killer else []),
        *names("What you carried and never used", end.unused),
        *names(f"What {'else ' * bool(end.unused)}you carried", end.also_carried),
        *part(
            _STAY.format("Level", "Turns", "Kills", "Damage", "Gold", "Finds", "").rstrip(),
            [[_stay_line(stay)] for stay in sorted(recap.stays)],
        ),
        *part("For a friend", [text(line, "  ") for line in lines_to_share(recap)]),
        *text(f"Gold: {end.gold}. Seed: {end.seed}.{late}", style=DIM),
    ]


def _stay_line(stay: Stay) -> Line:
    figures = stay.depth, stay.turns, stay.kills, stay.damage, stay.gold, stay.finds
    return ((0, _STAY.format(*figures, printable(stay.name)).rstrip(), PLAIN),)
