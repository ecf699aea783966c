"""The page in Chromium: how soon it starts, how soon a key is painted, and the shooter's rate."""

import os
import shutil
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import sync_playwright

from benchmarks.close_up import crowded_room
from sixrooms.page.parcels import Parcel, gift_of

_PAGE = Path("dist/sixrooms.html").resolve()
_QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]
_STARTS, _FLIGHT_SECONDS = 5, 20

# A frame counts once the browser has drawn it, which is before any task that its callback queues.
_WATCH = """
    frames_ = []; keys_ = [];
    addEventListener("keydown", (event) => keys_.push(event.timeStamp), true);
    let isDue = false;
    new MutationObserver(() => {
        if (isDue || !document.querySelector("#screen span")) return;
        isDue = true;
        requestAnimationFrame(() => {
            isDue = false;
            scheduler.postTask(() => frames_.push(performance.now()), {priority: "user-blocking"});
        });
    }).observe(document, { childList: true, subtree: true });
"""
_WAITS = "keys_.map((key) => frames_.find((frame) => frame > key) - key)"


def main() -> None:
    print(f"the file: {_PAGE.stat().st_size / 1e6:.1f} MB (at most 12)")
    with sync_playwright() as driver, TemporaryDirectory() as folder:
        program = os.environ.get("CHROMIUM") or shutil.which("chromium")
        browser = driver.chromium.launch(executable_path=program, args=_QUIET)
        print(f"Chromium {browser.version}")
        small = _gift(folder, "room.txt", Path("assets/room.txt").read_bytes())
        longest = max(map(Path.read_bytes, Path("assets/adventures").iterdir()), key=len)
        for name, path in (
            ("the home screen", _PAGE),
            ("a gift of the first game", small),
            ("a gift of the longest adventure", _gift(folder, "long.txt", longest)),
        ):
            starts = [_start(browser, path) for _ in range(_STARTS)]
            first, ready = map(median, zip(*starts, strict=True))
            print(f"{name}: {ready:.0f} ms (at most 5,000); something shows at {first:.0f} ms")
        crowd = _gift(folder, "crowd.txt", f"rules: delve\n{crowded_room()}".encode())
        for name, path, opening, keys, games in (
            ("the first game", small, "", "ad" * 30, 1),
            ("the Delve", _PAGE, "d1", "ad" * 30, 1),
            ("a crowded fight", crowd, "", ".wsw", _STARTS),
        ):
            waits = [it for _ in range(games) for it in _key_waits(browser, path, opening, keys)]
            print(f"a key in {name}: {median(waits):.0f} ms (at most 30); slowest {max(waits):.0f}")
        rate = _frames_a_second(_opened(browser, _PAGE))
        print(f"the shooter: {rate:.0f} frames a second (at least 30)")
    print(f"load over the last minute: {os.getloadavg()[0]:.1f}, on {os.cpu_count()} cores")


def _gift(folder: str, name: str, data: bytes) -> Path:
    name, page = gift_of(Parcel(name, data), _PAGE.read_text("utf-8"))
    Path(folder, name).write_text(page, "utf-8")
    return Path(folder, name)


def _opened(browser: Any, path: Path) -> Any:
    page = browser.new_page()
    page.add_init_script(_WATCH)
    page.goto(path.as_uri())
    page.wait_for_selector("#screen span")
    page.wait_for_timeout(300)
    return page


def _start(browser: Any, path: Path) -> tuple[float, float]:
    with _opened(browser, path) as page:
        first = "performance.getEntriesByName('first-contentful-paint')[0].startTime"
        return page.evaluate(first), page.evaluate("frames_[0]")


def _key_waits(browser: Any, path: Path, opening: str, keys: str) -> list[float]:
    """Each of the keys must change the screen."""
    with _opened(browser, path) as page:
        for key in opening:
            page.keyboard.press(key, delay=1500)
        for key in keys:
            page.keyboard.press(key, delay=250)
        waits: list[float] = page.evaluate(_WAITS)
    return waits[len(opening) :]


def _frames_a_second(page: Any) -> float:
    with page:
        page.keyboard.press("x")
        page.keyboard.press("4")
        page.wait_for_timeout(2000)
        before = page.evaluate("frames_.length")
        for key in "ad" * (_FLIGHT_SECONDS // 2):
            page.keyboard.press(key, delay=1000)
        frames: list[float] = page.evaluate("frames_")[before:]
    return 1000 * (len(frames) - 1) / (frames[-1] - frames[0])


if __name__ == "__main__":
    main()
