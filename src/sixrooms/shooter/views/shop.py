"""The shop. In a low window its shelf scrolls."""

from sixrooms.app.frame import PLAIN
from sixrooms.app.widgets.menu import Menu
from sixrooms.shooter.content.wares import SHELF, Ware
from sixrooms.shooter.engine.state import World
from sixrooms.shooter.views.boxes import ACCENT, BLANK, BOX_WIDTH, GOLD, Row, choice, draw_box
from sixrooms.shooter.views.canvas import Canvas

_WIDE = 76  # With each ware's slot and description on its row.


def draw_shop(canvas: Canvas, world: World, menu: Menu, remark: str) -> None:
    is_wide = canvas.cols >= _WIDE
    shelf: list[Row] = []
    wares, slot = (*SHELF, None), ""  # The last entry is the way out.
    for index, entry in enumerate(menu.entries):
        ware, earlier = wares[index], slot
        text, is_open, slot = f"   {entry.text:<25}", True, ware.slot if ware else ""
        if ware:
            name, price, why_not = ware.offer(world.ship)
            text = f"{entry.key}  {name:<19}{why_not if price is None else f'${price}':>6}"
            is_open = price is not None and price <= world.money
        if is_wide:
            heading = f"One {slot}" if slot and slot != earlier else ""
            text = f"{heading:<9}{text}  {ware.about if ware else '':<32}"
            shelf += [BLANK] * (bool(shelf) and slot != earlier)
        shelf.append(choice(text, index == menu.cursor, is_open))
    chosen, entries = wares[menu.cursor], [row for row in shelf if row is not BLANK]
    remarks = [(remark or _warning(chosen, world), PLAIN)]
    if chosen and not is_wide:
        remarks.insert(0, (chosen.about, PLAIN))
    room = canvas.rows - 3 - len(remarks)
    if len(shelf) > room:
        first = max(min(menu.cursor - room // 2, len(menu.entries) - room), 0)
        shelf = entries[first : first + room]
    rows = [(f"You have ${world.money}", GOLD), BLANK, *shelf, BLANK, *remarks]
    draw_box(canvas, ("SHOP", ACCENT), rows, _WIDE if is_wide else BOX_WIDTH, entries)


def _warning(ware: Ware | None, world: World) -> str:
    if ware and ware.is_a_choice(world.ship):
        return f"It rules out every other {ware.slot}"
    return ""
