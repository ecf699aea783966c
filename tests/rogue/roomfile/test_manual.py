"""Every example in the authors' manual."""

import os
import re
import subprocess

import pytest

from sixrooms.rogue.rulebooks.by_name import rules_named
from sixrooms.rogue.rulebooks.reading import read_file
from tests.support.programs import PATIENCE, ROOT, environment, run

MANUAL = "".join(
    (ROOT / "docs" / f"{it}.md").read_text() for it in ("format", "stories", "monsters", "solver")
)
FILES = re.findall(r"```rooms\n(.*?)```(?:\s*```console\n(.*?)```)?", MANUAL, re.DOTALL)
WORDS = re.findall(r'`((?:[a-zA-Z]+\d+,\d|d[nesw]\d|name:")[^`]*)`', MANUAL)


def test_no_block_is_left_out():
    assert MANUAL.count("```") == 2 * sum(1 + bool(session) for _, session in FILES)


@pytest.mark.parametrize(("text", "session"), FILES, ids=range(len(FILES)))
def test_a_file_does_what_is_shown_or_else_is_clean(write, tmp_path, text, session):
    path = write(text, "cellar.txt")
    write(text, "mill.txt")
    env = environment({"PATH": f"{ROOT / 'bin'}:{os.environ['PATH']}"})
    for example in session.split("$ ")[1:]:
        line, _, shown = example.partition("\n")
        done = subprocess.run(
            f"({line}) 2>&1",
            shell=True,
            cwd=tmp_path,
            env=env,
            capture_output=True,
            text=True,
            timeout=PATIENCE,
        )
        assert done.stdout == shown
    if not session:
        assert run("sixrooms", "check", path).stdout == ""


@pytest.mark.parametrize("word", WORDS)
def test_a_word_is_understood(word):
    warnings = read_file(
        f"monster: wight W\nmonster: name N\n20X20 dark h18,18 M17,17 {word}", "f"
    ).warnings
    assert [each.text for each in warnings if each.urgent] == []


def test_every_part_of_a_monster_is_in_the_manual():
    lexicon = rules_named("delve").lexicon
    listed = {*re.findall(r"`([-a-z]+)[:`]", MANUAL)}
    assert {*lexicon.parts, *lexicon.attack_parts} - listed == set()
