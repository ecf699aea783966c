"""`sixrooms bot`, and what passes between the bot and the game."""

import json
import os
import signal
import subprocess
import sys
from itertools import repeat
from pathlib import Path

import pytest

import sixrooms.rogue.bots.game
from sixrooms.cli.bot_report import print_report
from sixrooms.rogue.bots.classic import player
from sixrooms.rogue.bots.game import BotGame, Record
from tests.support.programs import Terminal, command, run, run_apart


def replayed(seed, keys):
    result = json.loads(run("sixrooms", "--seed", seed, "--json", keys=keys).stdout)
    return {name: result[name] for name in ("seed", "outcome", "deepest", "turns", "gold")}


def test_the_keys_that_it_prints_give_the_same_game(home):
    done = run_apart("sixrooms", "bot", "--games", 1, "--seed", 313, "--json")  # A short game.
    assert (done.returncode, done.stderr) == (0, "")
    (game,) = json.loads(done.stdout)["games"]
    assert game["outcome"] == "died"
    assert replayed(313, game.pop("keys")) == game
    assert not home.exists()


def test_its_keys_give_the_same_game_several_levels_down():
    bot = BotGame.seeded(312)
    while bot.game.depth < 5:
        assert not bot.outcome
        bot.play_turn()
    bot.outcome = "quit"
    record = bot.play_out()
    assert replayed(312, record.keys).items() <= record._asdict().items()


def test_a_batch_gives_its_games_in_the_order_of_their_seeds():
    short_lived = "--delve", "--rank", 8, "--slips", 1
    done = run_apart("sixrooms", "bot", *short_lived, "--games", 3, "--seed", 7, "--json")
    assert [game["seed"] for game in json.loads(done.stdout)["games"]] == [7, 8, 9]


def test_the_bot_needs_nothing_but_the_screens(play):
    """In a process that has none of the game's state to look at, it types the same keys."""
    game, screens, typed = play(seed=2), [], []
    bot = player.play(first := game.screen().split("\n"))
    keys = next(bot)
    for _ in range(300):
        screens.append(game.press(keys).screen().split("\n"))
        typed.append(keys := bot.send(screens[-1]))
    program = """if True:
        import json, sys
        from sixrooms.rogue.bots.classic.player import play
        first, screens = json.load(sys.stdin)
        next(bot := play(first))
        json.dump([[bot.send(screen) for screen in screens], list(sys.modules)], sys.stdout)
    """
    output = subprocess.check_output(
        [sys.executable, "-c", program], input=json.dumps([first, screens]), text=True
    )
    retyped, modules = json.loads(output)
    assert retyped == typed
    assert not [name for name in modules if name.endswith((".screens", ".session", ".saves"))]


@pytest.mark.parametrize("keys", ["\x1b", "."], ids=["no time passes", "it stays on a level"])
def test_a_game_that_goes_nowhere_is_stuck(play, monkeypatch, keys):
    monkeypatch.setattr(
        sixrooms.rogue.bots.game, "play", lambda screen: (each for each in repeat(keys))
    )
    assert BotGame(play("3X9 h1,1").session).play_out().outcome == "stuck"


def test_the_report(capsys):
    fates = [("died", 24, "xorn"), ("won", 26, None), ("stuck", 23, None), ("died", 24, "xorn")]
    print_report(
        [
            Record(seed, outcome, deepest, 0, 0, "", killer)
            for seed, (outcome, deepest, killer) in enumerate(fates, 7)
        ]
    )
    assert capsys.readouterr().out.splitlines() == [
        "Won 1 of 4 games from seed 7. The median deepest level was 24.",
        "STUCK in 1 game: seed 9.",
        "",
        "Deepest  Games",
        "     23      1  #",
        "     24      2  ##",
        "     25      0",
        "     26      1  #",
        "",
        "Killed by  Games",
        "xorn           2",
    ]


def kill_a_worker(terminal):
    children = Path(f"/proc/{terminal.process.pid}/task/{terminal.process.pid}/children")
    if not children.exists():
        pytest.skip("needs Linux's /proc")
    os.kill(int(children.read_text().split()[-1]), signal.SIGKILL)


@pytest.mark.parametrize(
    ("end", "status", "said"),
    [
        pytest.param(lambda terminal: terminal.press("\x03"), 130, "", id="Ctrl-C"),
        pytest.param(lambda terminal: terminal.process.terminate(), 143, "", id="SIGTERM"),
        pytest.param(kill_a_worker, 2, "a worker process was killed", id="a worker is killed"),
    ],
)
def test_a_batch_ends_with_its_workers(end, status, said):
    with Terminal(command("sixrooms", "bot", "--games", 500, "--seed", 348)) as terminal:
        # This seed's first game is a short one.
        end(terminal.wait_until(lambda: b"] 1/500" in terminal.output))
        assert terminal.exit_status() == status
        assert said in terminal.text
        assert "/500" not in terminal.text
        with pytest.raises(ProcessLookupError):
            os.killpg(terminal.process.pid, 0)


def test_watching_shows_the_game_and_stores_nothing(home):
    with Terminal(command("sixrooms", "bot", "--watch", "--seed", 1)) as terminal:
        first = terminal.wait_for("The bot plays seed 1").text
        terminal.wait_until(lambda: terminal.text != first).wait_for("Level: 1").press("q")
        assert terminal.exit_status() == 0
        assert "Seed 1: quit on level 1." in terminal.printed
    assert not home.exists()


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("--games 0", "not a whole number"),
        (f"--games 2 --seed {2**63 - 1}", "the last game's seed"),
        ("--watch --json", "--watch shows one game"),
        ("--watch", "needs a terminal"),
    ],
)
def test_refusals(arguments, complaint):
    done = run("sixrooms", "bot", *arguments.split())
    assert (done.returncode, done.stdout) == (2, "")
    assert complaint in done.stderr
