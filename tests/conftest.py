import gc
import os
import signal

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
pytest.register_assert_rewrite("tests.support")


def pytest_configure(config):
    # A warning that fails a test also stops any program that a test starts.
    os.environ["PYTHONWARNINGS"] = ",".join(config.getini("filterwarnings"))
    # Or each program that a test starts would compile again every module that has been edited.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    # `&` and `nohup` ignore these, and programs would inherit that. They inherit no handler.
    for number in signal.SIGINT, signal.SIGQUIT, signal.SIGHUP:
        if signal.getsignal(number) is signal.SIG_IGN:
            signal.signal(number, lambda *_: None)


def pytest_collection_finish():
    gc.freeze()  # The thousands of collected tests need not be searched for garbage again.
    gc.set_threshold(50_000)  # Searches and whole games make much, and little of it in cycles.


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test, and every program that it starts, gets a data directory of its own."""
    path = tmp_path / "home"
    monkeypatch.setenv("SIXROOMS_HOME", str(path))
    return path


@pytest.fixture
def play():
    from tests.support.playing import Played  # Only once its asserts are to be rewritten.

    return Played


@pytest.fixture
def write(tmp_path):
    """Writes text or bytes to a file, exactly as given, and returns its path."""

    def write_file(content, name="room.txt"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write_file
