"""A mission's enemies sector by sector, moved where need be so that all are on the screen."""

from sixrooms.shooter.mission import WIDTH, Mission, Placement

_MARGIN = 24  # Between a fitted formation and the edge: room for a wing.


def by_sector(mission: Mission) -> dict[int, list[Placement]]:
    """The sectors that have enemies, nearest first."""
    sectors: dict[int, list[Placement]] = {}
    for enemy in sorted(mission.enemies, key=lambda enemy: enemy.sector):
        sectors.setdefault(enemy.sector, []).append(enemy)
    return sectors


def fits(formation: list[Placement]) -> bool:
    return all(0 <= enemy.x < WIDTH for enemy in formation)


def fitted(formation: list[Placement]) -> list[Placement]:
    """The formation as it is flown: if any of it is off the screen, centred and narrowed."""
    if fits(formation):
        return formation
    # Halves, because the distance between two finite numbers need not be finite.
    half_left = min(enemy.x for enemy in formation) / 2
    half_right = max(enemy.x for enemy in formation) / 2
    centre, reach = half_left + half_right, half_right - half_left
    room = WIDTH / 2 - _MARGIN
    scale = room / max(reach, room)
    return [enemy._replace(x=WIDTH / 2 + (enemy.x - centre) * scale) for enemy in formation]
