"""The launchers, and what a wheel is built from."""

import configparser
import shutil
import subprocess
import sys

from tests.support.programs import ROOT, Terminal


def test_a_launcher_works_from_anywhere_and_through_a_symlink(tmp_path, write):
    write("raise SystemExit('imported from the current directory')", "typing.py")
    write("3X4 h1,1")
    (tmp_path / "link").symlink_to(ROOT / "bin" / "sixrooms")
    shown = subprocess.check_output(["./link", "show", "room.txt"], cwd=tmp_path, text=True)
    assert shown == "----\n|@.|\n----\n"


def test_a_launcher_that_cannot_set_up_says_what_to_install(tmp_path):
    for folder in ("bin", "tools"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    without_python = tmp_path / "path"
    without_python.mkdir()
    (without_python / "dirname").symlink_to(shutil.which("dirname"))
    done = subprocess.run(
        [tmp_path / "bin" / "sixrooms"],
        env={"PATH": without_python},
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stdout) == (2, "")
    assert "install Python 3.11 or later" in done.stderr


def test_a_python_without_curses_is_told_what_to_install(tmp_path, write):
    write("raise ModuleNotFoundError(name='_curses')", "curses.py")
    argv = [sys.executable, "-m", "sixrooms", write("3X4 h1,1")]
    with Terminal(argv, cols=200, env={"PYTHONPATH": str(tmp_path)}) as terminal:
        terminal.wait_for("pip install windows-curses")
        assert terminal.process.wait() == 2


def test_every_kind_of_asset_is_listed_for_the_wheel():
    setup = configparser.ConfigParser()
    setup.read(ROOT / "setup.cfg")
    assets = ROOT / "assets"
    patterns = setup["options.package_data"]["*"].split(", ")
    listed = {path for pattern in patterns for path in assets.rglob(pattern)}
    assert listed == {path for path in assets.rglob("*") if path.is_file()}


def test_a_room_file_does_not_wait_for_the_import_that_finds_assets(write):
    argv = [sys.executable, "-X", "importtime", "-m", "sixrooms", write("3X4 h1,1")]
    done = subprocess.run(argv, input="d", capture_output=True, text=True, check=True)
    assert "sixrooms.files" in done.stderr
    assert "importlib.resources" not in done.stderr
