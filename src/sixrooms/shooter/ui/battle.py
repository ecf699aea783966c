"""Draws the ships and the shots."""

from sixrooms.shooter.engine.pilots import boss_phase
from sixrooms.shooter.engine.state import Enemy, World
from sixrooms.shooter.mission import EnemyType
from sixrooms.shooter.ui import art
from sixrooms.shooter.ui.blasts import draw_blast
from sixrooms.shooter.ui.canvas import Canvas
from sixrooms.shooter.ui.sprites import ship_sprite
from sixrooms.terminal.frame import BOLD, Colour, Style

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
    canvas.scatter(world.own_shots, own_shot, _OWN_SHOT)
    for blast in world.blasts:
        draw_blast(canvas, blast, world.time)
    sprites = {
        type_: ship_sprite(portrait, canvas.zoom, canvas.unicode)
        for type_, portrait in art.ENEMIES.items()
    }
    for enemy in world.enemies:
        canvas.stamp(enemy.x, enemy.y, sprites[enemy.type], _enemy_style(enemy, world.time))
    canvas.scatter(world.sparks, "*", _SPARK)
    if world.ship.lives:
        _draw_ship(canvas, world)
    canvas.scatter(world.enemy_shots, enemy_shot, _ENEMY_SHOT)


def _enemy_style(enemy: Enemy, time: int) -> Style:
    if enemy.type is EnemyType.BOSS:  # It is hit so often that a flash would be a strobe.
        return Style(_BOSS_COLOURS[boss_phase(enemy)])
    if enemy.hit_at is not None and time - enemy.hit_at < _FLASH_STEPS:
        return BOLD
    return Style(art.ENEMIES[enemy.type].colour)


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
