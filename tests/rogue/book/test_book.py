import pytest

from sixrooms.app import keys
from sixrooms.app.app import App
from sixrooms.rogue.book import contents
from sixrooms.rogue.book.book import RANK_RULES, Book, Chapter, Mention, Standing
from sixrooms.rogue.book.feats import FEATS
from sixrooms.rogue.controls import DEFAULT_BINDINGS
from sixrooms.rogue.engine.things import Item
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.screens.menus.book import BookScreen
from tests.support.programs import run

TO_MONSTERS, TO_BOONS, TO_ROOMS = "bdd", "bddd", "ba"


def having_met_things(sit):
    played = sit("--hero", "ranger", "--seed", 1)
    game = played.game
    game.new_foe("swift boar", next(filter(game.stage.is_clear, game.hero.cell.neighbours())))
    game.stage.put_item(game.hero.cell, Item(Kind.BOON, "thorns"))
    return played.press("."), game.stage.chambers[game.stage.room_at(game.hero.cell)].name


def test_a_new_book_says_how_much_is_unmet(sit):
    text = sit().press(TO_MONSTERS).screen()
    assert f"0 of {len(contents.monsters())} met" in text and "still unmet" in text
    assert "Boar" not in text and "Nothing is written here yet" in text


def test_what_is_met_is_told_of_as_looking_would_and_outlives_its_game(sit):
    played, room = having_met_things(sit)
    played.press("q")
    assert run("sixrooms", "games", "--delete", 1).returncode == 0
    monsters = sit().press(TO_MONSTERS).screen()
    assert "1 of" in monsters and "A boar, 6 of 6 Hp" in monsters and "by the ranger" in monsters
    assert "Thorns" in sit().press(TO_BOONS).screen()
    assert room in sit().press(TO_ROOMS).screen()
    assert "reached level 1" in sit().press("b").screen()


def test_it_follows_a_database_that_is_moved_away_during_play(sit, home):
    played, _ = having_met_things(sit)
    home.rename(home.with_name("moved"))
    played.press(".q")
    assert "A boar" in sit().press(TO_MONSTERS).screen()


def test_a_second_window_takes_nothing_out(sit):
    first, second = (sit("--hero", "thief", "--seed", 1) for _ in range(2))
    first.win()
    second.press(".").die()
    assert "Rank 0: won in 2 turns" in sit().press("bs").screen()


def test_a_small_window_has_a_list_whose_pages_open(sit):
    having_met_things(sit)
    home = sit().press(TO_MONSTERS)
    assert "Monsters: 1 of" in home.screen(12, 40)
    assert "A boar, 6 of 6 Hp" in home.press("\r").screen(12, 40)


def full_book():
    book = Book()
    for chapter, subjects in (
        (Chapter.MONSTER, contents.monsters()),
        (Chapter.BOON, contents.boons()),
        (Chapter.ROOM, contents.rooms()),
    ):
        for subject in subjects:
            book.add(Mention(chapter, subject.name, "witch"))
    for name in FEATS:
        book.add(Mention(Chapter.FEAT, name, "witch"))
    book.add(Standing("warden", 8, 12, 1500))
    return book


@pytest.mark.parametrize(("chapter", "stride"), [(0, 1), (1, 1), (2, 1), (3, 3), (4, 7)])
def test_every_page_is_whole_at_the_usual_size(chapter, stride):
    app = App(screen := BookScreen(full_book(), DEFAULT_BINDINGS))
    app.type("d" * chapter)
    for topic in screen.topics[::stride]:
        right = " ".join(" ".join(row[27:79] for row in app.frame(24, 80).text()).split())
        assert topic.name in right
        assert all(words.split()[-1] in right for words, _ in topic.page().text)
        app.type("s" * stride)


@pytest.mark.parametrize(("rows", "cols"), [(24, 80), (30, 40)])
def test_a_heros_page_has_every_rule_whole(rows, cols):
    app = App(BookScreen(full_book(), DEFAULT_BINDINGS))
    app.frame(rows, cols)
    app.press(keys.ENTER)
    page = " ".join(row.strip("│").rpartition("│")[2] for row in app.frame(rows, cols).text())
    assert [rule for rule in RANK_RULES if rule not in " ".join(page.split())] == []
    assert "Rank 8: won in 1500 turns" in page
