"""On a phone's screen, with no keyboard."""

import pytest

from tests.support.tabs import PHONE

STORY = """7X12 h3,3 g3,4:1 g2,4:10 g2,3:100 person3,2:"the miller"
on talk "the miller": ask "Will you help?" "Gladly":yes "Never":no
on open no: say "Then go away."
"""


@pytest.fixture
def phone(new_profile):
    return new_profile(**PHONE).open()


def test_taps_move_the_hero_and_answer_a_question(phone, write):
    phone.drop(write(STORY)).wait_for("Gold0").tap("@", across=6).wait_for("Gold1 ")
    phone.tap("@", down=-2).wait_for("Gold11 ").tap_button("Left").wait_for("Gold111 ")
    phone.tap_button("Down").tap_button("Left").tap("Never").wait_for("Then go away.")
    phone.tap_button("quit").wait_for("(111 pieces)")


def test_taps_choose_a_game_and_a_hero_and_buttons_play_it(phone):
    assert phone.page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    phone.tap("The Delve").tap("Thief").wait_for("dagger").tap("Thief").wait_for("Hp ")
    phone.tap_button("wait").tap_button("pack").wait_for("Esc back").tap("Esc back")
    phone.tap_button("quit").wait_for("The game is kept").tap_button("Esc").wait_for("thief seed")


def test_the_phone_s_keyboard_types_though_it_names_no_keys(phone):
    phone.tap("Make a level").tap("A new file").wait_for("called?")
    phone.page.get_by_label("Type").tap()
    session = phone.page.context.new_cdp_session(phone.page)
    for word in "m", "mul", "mill":
        session.send(
            "Input.imeSetComposition", {"text": word, "selectionStart": 0, "selectionEnd": 0}
        )
    phone.wait_for("> mill").tap_button("Enter").wait_for("mill.txt")


def test_a_held_button_steers_the_shooter_to_the_edge(phone):
    phone.tap("Shooter").tap("Long way home").wait_for("b bomb")
    box = phone.page.get_by_role("button", name="Left").bounding_box()
    finger = {"type": "touchStart", "touchPoints": [{"x": box["x"] + 9, "y": box["y"] + 9}]}
    phone.page.context.new_cdp_session(phone.page).send("Input.dispatchTouchEvent", finger)
    phone.wait_until(lambda: any("█" in row[:3] for row in phone.rows[len(phone.rows) // 2 :]))
