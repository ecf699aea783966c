import pytest

from sixrooms.errors import Refusal
from sixrooms.files import WatchedFile


def test_each_change_is_news_once(write):
    path = write("one")
    file = WatchedFile(str(path))
    assert (file.news().text, file.news()) == ("one", None)
    write("two", "draft").replace(path)
    assert (file.news().text, file.news()) == ("two", None)
    write("two")
    assert file.news() is None


@pytest.mark.parametrize("spoil", [lambda it: it.unlink(), lambda it: it.write_bytes(b"\xff\xfea")])
def test_a_file_is_refused_once_and_is_news_when_it_is_back(write, spoil):
    path = write("one")
    file = WatchedFile(str(path))
    file.news()
    spoil(path)
    with pytest.raises(Refusal):
        file.news()
    assert file.news() is None
    write("one")
    assert file.news().text == "one"
