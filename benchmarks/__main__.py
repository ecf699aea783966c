"""Measures everything, side by side in one run, and prints ratios."""

from statistics import mean, median

from benchmarks import (
    close_up,
    delve,
    editor,
    growth,
    proofs,
    recording,
    responsiveness,
    shooter,
    solver,
    turns,
)

_ROW = "{:30}{:>10}{:>10}  {:22}{:>7}  {}"


def main() -> None:
    print(_ROW.format("", "ours", "beside", "", "ratio", "target"))
    _responsiveness()
    _programs()
    for name, job, most in (("loading", growth.loading_ms, 10), ("a turn", growth.turn_ms, 3)):
        _compare(f"{name} at 10x, ms", job(10), job(1), "the usual level", at_most=most)
    _compare("> on 200X200, ms", growth.walk_ms(200), growth.walk_ms(63), "on 63X63", 10.1)
    _adventures()
    _proofs()
    _recording()
    _compare("a Delve level, ms", delve.level_ms(), 50, "its limit", at_most=1)
    _close_up()
    _editor()
    _shooter()
    _solver()


def _responsiveness() -> None:
    figures = responsiveness.measure_all()
    ours, bare, nethack = (
        figures["sixrooms"],
        figures["bare curses"],
        figures.get("nethack-console"),
    )
    _compare("the home screen, ms", figures["home screen"][0], bare[0], "bare curses", at_most=4)
    names = "first frame, ms", "key to paint, ms", "bytes a step", "memory, MB"
    for index, (name, most) in enumerate(zip(names, (7, 2.5, None, 3), strict=True)):
        _compare(name, ours[index], bare[index], "bare curses", at_most=most)
        peer = nethack[index] if nethack else None
        _compare("", ours[index], peer, "nethack-console", at_most=None if most else 0.5)
        if not most and (alone := figures.get("nethack, with no pet")):
            _compare("", ours[index], alone[index], "nethack, with no pet")


def _programs() -> None:
    rates = turns.steps_a_second()
    for name, peer, least in (
        ("KeyGate-8x8-v0", "minigrid", 8),
        ("Dungeon-v0", "nle", 3),
        ("Delve-v0", "nle", None),
        ("Game.press", "nle", 4),
    ):
        _compare(f"{name}, steps/s", rates[name], rates.get(peer), peer, at_least=least)
    _compare("Game.copy, us", *turns.copying(), "a turn", at_most=10)


def _adventures() -> None:
    burning, calm = growth.meadow_turn_ms(burning=True), growth.meadow_turn_ms(burning=False)
    _compare("200X200 on fire, ms a turn", burning, 50, "its limit", at_most=1)
    _compare("", burning, calm, "the same room, calm")
    seconds, megabytes = growth.hardest_adventure()
    _compare("solving an adventure, s", seconds, 5, "its limit", at_most=1)
    _compare("solving an adventure, MB", megabytes, 300, "its limit", at_most=1)


def _proofs() -> None:
    arenas, bots_wins = proofs.arenas()
    jobs = {f"{count} boulders": proofs.puzzles(count) for count in proofs.BOULDERS}
    for name, figures in {**jobs, "arenas": arenas}.items():
        _compare(f"solve: {name}, solved", figures.solved, figures.tried, "those tried")
        _compare("  the median, s", figures.median_seconds, figures.most_seconds, "the slowest")
    _compare("solve: arenas won", arenas.solved, max(bots_wins, 1), "the careful bot", at_least=1)


def _recording() -> None:
    for name, hero, limit in ("dungeon", "", 100), ("Delve", "warden", 200):
        size, wait = recording.measure(hero)
        _compare(f"recorded {name}, bytes a turn", size, limit, "its limit", at_most=1)
        _compare("slowest step back, ms", wait, 100, "what feels instant", at_most=1)


def _close_up() -> None:
    waits, steps = close_up.crowded_keys_ms(), close_up.bytes_of_steps()
    for name, figure, limit in (
        ("a key in a burning crowd, ms", median(waits), 10),
        ("  the slowest", max(waits), 10),
        ("a plain step close up, bytes", median(steps.plain), 600),
        ("  the largest", max(steps.plain), 600),
        ("  with new shots, the mean", mean(steps.plain + steps.to_a_new_shot), 600),
    ):
        _compare(name, figure, limit, "its limit", at_most=1)
    _compare("a new shot, bytes", median(steps.to_a_new_shot), median(steps.plain), "a plain step")


def _editor() -> None:
    for name, text in (
        ("a drag's arrow in 378 kB, ms", editor.many_levels()),
        ("  all on one level", editor.one_level()),
        ("  in pictures", editor.pictures()),
    ):
        _compare(name, editor.slowest_arrow_ms(text), 50, "its limit", at_most=1)


def _shooter() -> None:
    crowded = shooter.crowded_screen()
    _compare("crowded shooter, frames/s", crowded.frames_per_second, 60, "its rate", at_least=0.98)
    _compare("crowded shooter, % of a core", 100 * crowded.share_of_core, 100, "one core", 0.5)
    busiest = shooter.busiest_wave().frames_per_second
    _compare("busiest wave, frames/s", busiest, 60, "its rate", at_least=0.98)
    large, small = (shooter.mission_of(enemies).cpu_ms_per_frame for enemies in (10_000, 100))
    _compare("10,000 enemies, ms a frame", large, small, "100 enemies", at_most=1.1)


def _solver() -> None:
    small, worst = solver.measure_all().values()
    job_growth = round(worst.states / small.states, 1)
    _compare("solver's worst case, s", worst.seconds, small.seconds, "six groups", job_growth)
    _compare("solver's worst case, MB", worst.peak_megabytes, 500, "its limit", at_most=1)
    _compare("slowest new hard level, s", solver.making_seconds()[-1], 5, "its limit", at_most=1)


def _compare(
    name: str,
    ours: float,
    theirs: float | None,
    peer: str,
    at_most: float | None = None,
    at_least: float | None = None,
) -> None:
    if theirs is None:
        print(_ROW.format(name, _figure(ours), "", peer, "", "skipped: not installed"), flush=True)
        return
    ratio, verdict = ours / theirs, ""
    if at_most:
        verdict = f"at most {at_most}: {'holds' if ratio <= at_most else 'MISSED'}"
    elif at_least:
        verdict = f"at least {at_least}: {'holds' if ratio >= at_least else 'MISSED'}"
    row = _ROW.format(name, _figure(ours), _figure(theirs), peer, f"{ratio:.2f}", verdict)
    print(row.rstrip(), flush=True)


def _figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


if __name__ == "__main__":
    main()
