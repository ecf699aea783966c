"""The built page in a real Chromium, used as a person would use it."""

import os
import shutil

from tests.support.programs import PATIENCE, ROOT, Watched

PAGE = ROOT / "dist" / "sixrooms.html"
LAUNCH = {
    "executable_path": os.environ.get("CHROMIUM") or shutil.which("chromium"),
    "args": ["--disable-gpu", "--disable-quic", "--disable-background-networking"],
}
PHONE = {
    "viewport": {"width": 390, "height": 720},
    "device_scale_factor": 3,
    "is_mobile": True,
    "has_touch": True,
}

_KEY_NAMES = {"\n": "Enter", "\x1b": "Escape", "\t": "Tab"}
_ROWS = "[...document.querySelectorAll('#screen > div')].map((row) => row.textContent)"
# Transactions take turns, so once this one has ended, so have the page's.
_SETTLED = """() => new Promise((resolve) => {
    indexedDB.open("sixrooms").onsuccess = ({ target: { result } }) => {
        result.transaction("files", "readwrite").oncomplete = () => resolve(result.close());
    };
})"""


class Profile:
    def __init__(self, context, downloads):
        self.context, self.downloads = context, downloads
        self.faults = []
        context.set_default_timeout(2000 * PATIENCE)

    def open(self, address=None):
        address, page = address or PAGE.as_uri(), self.context.new_page()
        own = ("blob:", "data:", address.partition("#")[0])
        page.on("request", lambda it: it.url.startswith(own) or self.faults.append(it.url))
        page.on("console", lambda it: it.type == "log" or self.faults.append(it.text))
        page.on("pageerror", self.faults.append)
        page.goto(address)
        page.wait_for_selector("#screen span")
        return Tab(page, self.downloads)


class Tab(Watched):
    def __init__(self, page, downloads):
        self.page, self._downloads = page, downloads

    @property
    def rows(self):
        return self.page.evaluate(_ROWS)

    @property
    def text(self):
        return self.page.inner_text("body")

    def press(self, keys):
        for key in keys:
            self.page.keyboard.press(_KEY_NAMES.get(key, key))
        return self

    def _let_it_run(self, seconds):
        self.page.wait_for_timeout(1000 * seconds)
        return True

    def wait_until_stored(self):
        self.page.evaluate(_SETTLED)
        return self

    def cell_of(self, text):
        """Of its first character, where it stands last."""
        self.wait_for(text)
        return [(row, line.index(text)) for row, line in enumerate(self.rows) if text in line][-1]

    def middle_of(self, row, col):
        line = self.page.locator("#screen > div").nth(row)
        box, cols = (
            line.bounding_box(),
            line.evaluate("it => it.computedStyleMap().get('--cols')[0]"),
        )
        return box["x"] + box["width"] / int(cols) * (col + 0.5), box["y"] + box["height"] / 2

    def tap(self, text, down=0, across=0):
        row, col = self.cell_of(text)
        self.page.touchscreen.tap(*self.middle_of(row + down, col + across))
        return self

    def tap_button(self, name):
        self.page.get_by_role("button", name=name, exact=True).tap()
        return self

    def drop(self, path):
        """Through the browser's own dragging, as from a file manager."""
        session = self.page.context.new_cdp_session(self.page)
        data = {"items": [], "files": [str(path)], "dragOperationsMask": 1}
        for step in "dragEnter", "dragOver", "dragOver", "dragOver", "drop":
            session.send("Input.dispatchDragEvent", {"type": step, "x": 99, "y": 99, "data": data})
        return self

    def choose(self, keys, path):
        with self.page.expect_file_chooser() as asked:
            self.press(keys)
        asked.value.set_files(path)
        return self

    def download(self, keys):
        with self.page.expect_download() as coming:
            self.press(keys)
        coming.value.save_as(
            path := self._downloads / "downloads" / coming.value.suggested_filename
        )
        return path
