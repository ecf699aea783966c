"""Seeded random stories: none breaks the reader or the game, and both forms are one game."""

import random

import pytest

from sixrooms import Refusal
from sixrooms.rogue.roomfile.writer import Form, repaired_lines
from sixrooms.rogue.rulebooks.reading import read_file
from sixrooms.rogue.saves import codec
from sixrooms.rogue.views.map_lines import whole_picture
from tests.support.playing import Played
from tests.support.story_texts import spoilt, story

SEEDS = range(5)
FILES_A_SEED = 12


def files(seed):
    rng = random.Random(seed)
    for number in range(FILES_A_SEED):
        text = story(rng)
        text = spoilt(rng, text) if number % 2 else text
        try:
            yield text, read_file(text, "f"), rng.choices("wasdwasd.12>f", k=40)
        except Refusal as refusal:
            assert str(refusal).startswith("f:")


def course(text, keys):
    game = Played(text, watched=False)
    pictures = [whole_picture(game.press(key).state).text() for key in ["", *keys]]
    return pictures, game.log, game.result


@pytest.mark.parametrize("seed", SEEDS)
def test_both_forms_of_any_file_are_the_same_game(seed):
    for text, file, keys in files(seed):
        wanted = course(text, keys)
        for form in Form:
            written = "\n".join(repaired_lines(file, form))
            file = read_file(written, "f")
            assert course(written, keys) == wanted, text
            assert all(bool(it.picture) == (form is Form.PICTURES) for it in file.room_lines), text
            assert written.count("# drawn") >= text.count('"Here"  # drawn\n-'), text


@pytest.mark.parametrize("seed", SEEDS)
def test_a_warning_points_at_its_word(seed):
    for text, file, _ in files(seed):
        for token in (warning.token for warning in file.warnings):
            line = file.lines[token.line - 1]
            assert token.line >= 1 <= token.column, text
            if line.isascii() and "\t" not in line:
                assert line.ljust(200)[token.column - 1 :].startswith(token.word), text


@pytest.mark.parametrize("seed", SEEDS)
def test_a_story_that_is_stored_at_every_key_is_the_same_game(seed):
    for text, _, keys in files(seed):
        straight, broken = Played(text), Played(text)
        for key in keys:
            straight.press(key)
            broken.session.switch_to(codec.decode(codec.encode(broken.state)))
            broken.press(key)
        assert (broken.map, broken.result) == (straight.map, straight.result), text
        for size in ((24, 80), (12, 40)):
            assert all(line.isprintable() for line in straight.screen(*size).split("\n")), text
