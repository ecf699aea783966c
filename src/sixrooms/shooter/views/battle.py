"""Draws the ships and the shots."""

from sixrooms.app.frame import BOLD, Colour, Style
from sixrooms.shooter.engine.drops import COIN_MONEY
from sixrooms.shooter.engine.pilots import boss_phase
from sixrooms.shooter.engine.state import Enemy, Prize, World
from sixrooms.shooter.views import art, campaign_art
from sixrooms.shooter.views.blasts import draw_blast, draw_shock_wave
from sixrooms.shooter.views.canvas import Canvas
from sixrooms.shooter.views.sprites import ship_sprite

PORTRAITS = art.ENEMIES | campaign_art.ENEMIES

_PRIZES = {  # Its mark, its colour, and what is said as it is caught.
    Prize.COIN: ("$", Colour.YELLOW, f"+${COIN_MONEY}"),
    Prize.SHIELD: ("S", Colour.GREEN, "SHIELD"),
    Prize.BOMB: ("B", Colour.MAGENTA, "BOMB"),
    Prize.RAPID_FIRE: ("R", Colour.CYAN, "RAPID FIRE"),
}
_FADES_FOR = 90

_OWN_SHOT = Style(Colour.CYAN, bold=True)
_ENEMY_SHOT = Style(Colour.RED, bold=True)
_SHIELD = Style(Colour.GREEN, bold=True)
_SPARK = Style(Colour.YELLOW, bold=True)
_EXHAUST = Style(Colour.YELLOW)
_BOSS_COLOURS = {1: Colour.MAGENTA, 2: Colour.YELLOW, 3: Colour.RED}

_FLASH_STEPS = 4
_BLINK_STEPS = 10
_FLICKER_STEPS = 4


def draw_battle(canvas: Canvas, world: World) -> None:
    """What can hurt is drawn last, so that nothing hides it."""
    own_shot, enemy_shot = "┃●" if canvas.unicode else "|O"
    if world.ship.gun.pierces or world.ship.gun.seeks:
        own_shot = ("║↑" if canvas.unicode else "I^")[world.ship.gun.seeks]
    if world.bombing:
        draw_shock_wave(canvas, world.bombing, world.time)
    canvas.scatter(world.own_shots, own_shot, _OWN_SHOT)
    for blast in world.blasts:
        draw_blast(canvas, blast, world.time)
    _draw_drops(canvas, world)
    sprites = {
        name: ship_sprite(PORTRAITS[name], canvas.zoom, canvas.unicode)
        for name in {enemy.kind.name for enemy in world.enemies}
    }
    for enemy in world.enemies:
        canvas.stamp(enemy.x, enemy.y, sprites[enemy.kind.name], _enemy_style(enemy, world.time))
    canvas.scatter(world.sparks, "*", _SPARK)
    if world.ship.lives:
        _draw_ship(canvas, world)
    canvas.scatter(world.enemy_shots, enemy_shot, _ENEMY_SHOT)


def _draw_drops(canvas: Canvas, world: World) -> None:
    for drop in world.drops:
        mark, colour, _ = _PRIZES[drop.prize]
        is_lit = drop.lasts > _FADES_FOR or drop.lasts // _BLINK_STEPS % 2 == 0
        row, col = canvas.cell(drop.x, drop.y)
        canvas.put(row, col - 1, f"[{mark}]", Style(colour, bold=True, reverse=is_lit))
    for catch in world.catches:
        _, colour, said = _PRIZES[catch.prize]
        row, col = canvas.cell(catch.x, catch.y)
        canvas.put(row - 1, col - len(said) // 2, said, Style(colour, bold=True))


def _enemy_style(enemy: Enemy, time: int) -> Style:
    if enemy.kind.is_boss:  # It is hit so often that a flash would be a strobe.
        return Style(_BOSS_COLOURS[boss_phase(enemy)])
    if enemy.hit_at is not None and time - enemy.hit_at < _FLASH_STEPS:
        return BOLD
    return Style(PORTRAITS[enemy.kind.name].colour)


def _draw_ship(canvas: Canvas, world: World) -> None:
    ship = world.ship
    sprite = ship_sprite(art.SHIP, canvas.zoom, canvas.unicode)
    row, col = canvas.cell(ship.x, ship.y)
    flames = "▼'" if canvas.unicode else "\"'"
    flame = flames[world.time // _FLICKER_STEPS % len(flames)]
    canvas.put(canvas.row_below(ship.y, sprite), col, flame, _EXHAUST)
    faded = ship.safe_for // _BLINK_STEPS % 2 == 1
    canvas.stamp(ship.x, ship.y, sprite, Style(art.SHIP.colour, bold=not faded, dim=faded))
    if ship.safe_for:
        canvas.put(row, col - sprite.width // 2 - 2, "(", _SHIELD)
        canvas.put(row, col + sprite.width // 2 + 2, ")", _SHIELD)
