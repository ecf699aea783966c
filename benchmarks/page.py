"""The page in Chromium: how soon it starts, how soon a key is painted, and the shooter's rate."""

import os
import shutil
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import sync_playwright

from sixrooms.page.parcels import Parcel, gift_of

_PAGE = Path("dist/sixrooms.html").resolve()
_QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]
_STARTS, _KEYS, _FLIGHT_SECONDS = 5, 60, 20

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
        gift = Path(folder, "gift.html")
        first_game = Parcel("room.txt", Path("assets/room.txt").read_bytes())
        gift.write_text(gift_of(first_game, _PAGE.read_text("utf-8"))[1], "utf-8")
        for name, path in ("the home screen", _PAGE), ("a gift's first game frame", gift):
            first, ready = map(
                median, zip(*(_start(browser, path) for _ in range(_STARTS)), strict=True)
            )
            print(f"{name}: {ready:.0f} ms (at most 5,000); something shows at {first:.0f} ms")
        for name, opening in ("the first game", ["f", "Enter"]), ("the Delve", ["d", "1"]):
            start, waits = _key_waits(_opened(browser, _PAGE), opening)
            slow = f"{quantiles(waits, n=20)[-1]:.0f} ms for 19 in 20, {max(waits):.0f} at worst"
            print(f"{name}: opens in {start:.0f} ms; a key {median(waits):.0f} ms (30), {slow}")
        print(
            f"the shooter: {_frames_a_second(_opened(browser, _PAGE)):.0f} frames/s (at least 30)"
        )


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


def _key_waits(page: Any, opening: list[str]) -> tuple[float, list[float]]:
    """A step there and back always changes the screen."""
    with page:
        for key in opening:
            page.keyboard.press(key)
            page.wait_for_timeout(1500)
        for key in "ad" * (_KEYS // 2):
            page.keyboard.press(key)
            page.wait_for_timeout(150)
        waits = page.evaluate(_WAITS)
    return sum(waits[: len(opening)]), waits[len(opening) :]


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
