"""The sets and both searches, on pictures and against plain sets of cells on random maps."""

import random
from itertools import pairwise, product

import pytest

from sixrooms.grid.cells import Grid, each, flags_showing, showing
from sixrooms.grid.flood import Flood, first_steps
from sixrooms.grid.search import least_costs, search, shortest_way


def drawn(*rows):
    """A grid, and a function from characters to the cells that show them."""
    grid = Grid(len(rows[0]))
    return grid, lambda characters: showing(characters, grid.laid_out(rows))


def random_map(seed):
    """Its rows, with no wall round them, and the cells that are not wall."""
    chance = random.Random(seed)
    height, width = chance.randint(1, 7), chance.randint(1, 7)
    rows = ["".join(chance.choices(".#~=", (6, 2, 1, 1), k=width)) for _ in range(height)]
    rows[0] = "." + rows[0][1:]
    cells = product(range(height), range(width))
    return rows, [(row, col) for row, col in cells if rows[row][col] != "#"]


def neighbours(cell):
    row, col = cell
    return [(row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col)]


def distances(start, floor, delay=lambda cell: 0):
    """By improving every cell's distance until none can be improved."""
    found = {start: 0}
    for _, cell in product(floor, floor):
        ways = [found[it] + 1 + delay(it) for it in neighbours(cell) if it in found]
        if ways and cell != start:
            found[cell] = min(ways)
    return found


@pytest.mark.parametrize("seed", range(20))
def test_sets_agree_with_the_map_and_do_not_wrap_round_its_edges(seed):
    rows, floor = random_map(seed)
    grid, cells_of = drawn(*rows)
    ground, flags = cells_of(".~="), flags_showing(".~=", grid.laid_out(rows))
    assert [*each(ground)] == [grid.cells([cell]) for cell in floor]
    for cell in floor:
        one, sides = grid.cells([cell]), neighbours(cell)
        are_floor = [side in floor for side in sides]
        near = [it for it in floor if max(abs(it[0] - cell[0]), abs(it[1] - cell[1])) <= 1]
        assert [bool(side & ground) for side in grid.sides(one)] == are_floor
        assert [*grid.sides_in(ground, grid.number(cell))] == are_floor
        assert [flags[grid.number(side)] for side in sides] == are_floor
        assert grid.beside(one) & ground == grid.cells({*sides} & {*floor})
        assert grid.around(one) & ground == grid.cells(near)
        assert grid.steps_apart(one, grid.cells([(0, 0)])) == sum(cell)
        assert grid.in_row(one, cell[0]) == 1 << cell[1]


@pytest.mark.parametrize("seed", range(40))
def test_a_flood_gives_true_distances_in_whatever_order_it_is_asked(seed):
    rows, floor = random_map(seed)
    grid, cells_of = drawn(*rows)
    flood = Flood(grid, grid.cells([(0, 0)]), cells_of(".~="), {2: cells_of("~"), 5: cells_of("=")})
    expected = distances((0, 0), floor, lambda it: {".": 0, "~": 2, "=": 5}[rows[it[0]][it[1]]])
    random.Random(seed).shuffle(floor)
    for steps, cell in enumerate(floor):
        assert flood.steps_to(grid.cells([cell])) == expected.get(cell)
        assert flood.within(steps) == grid.cells(it for it in expected if expected[it] <= steps)
    assert flood.within() == grid.cells(expected)


@pytest.mark.parametrize("seed", range(20))
def test_a_search_finds_the_nearest_first_and_by_a_shortest_way(seed):
    _, floor = random_map(seed)
    expected = distances((0, 0), floor)

    def onward(cell):
        return [it for it in neighbours(cell) if it in floor]

    assert [expected[cell] for cell in search([(0, 0)], onward)] == sorted(expected.values())
    for goal in floor[1:]:
        way = shortest_way((0, 0), neighbours, goal.__eq__, floor.__contains__)
        assert len(way) == expected.get(goal, -1) + 1
        assert way[:1] + way[-1:] == ([(0, 0), goal] if goal in expected else [])
        assert all(there in onward(here) for here, there in pairwise(way))


def test_a_flood_goes_no_farther_than_it_may():
    grid, cells_of = drawn("@.ab")
    flood = Flood(grid, cells_of("@"), cells_of(".ab"), farthest=2)
    assert flood.steps_to(cells_of("b")) is None
    assert flood.nearest(cells_of("ab")) == cells_of("a")
    assert flood.within() == cells_of("@.a")


def test_the_first_steps_are_those_of_every_shortest_way_to_the_nearest_goal():
    grid, cells_of = drawn("*a#..", "a@..*", "###.#", "?#...")
    ground = cells_of(".a*?")
    assert first_steps(grid, cells_of("@"), cells_of("*"), ground) == cells_of("a")
    assert first_steps(grid, cells_of("@"), cells_of("?"), ground) == 0


def test_of_two_ways_as_short_the_one_offered_first_is_taken():
    ways = {"a": "cb", "b": "d", "c": "d", "d": "a"}
    assert shortest_way("a", ways.get, "d".__eq__) == ["a", "c", "d"]
    assert shortest_way("a", ways.get, "a".__eq__) == []


def test_a_search_from_many_starts_leads_back_to_the_nearest():
    ways = {"a": "b", "b": "c", "c": "", "z": "c"}
    assert search("az", ways.get) == {"a": "a", "z": "z", "b": "a", "c": "z"}


def test_a_longer_way_that_costs_less_counts_for_all_that_lies_beyond():
    ways = {"a": {"d": 5, "b": 0}, "b": {"a": 0, "c": 1}, "c": {"d": 1}, "d": {"e": 1}, "e": {}}
    costs = least_costs("a", lambda place: ways[place].items())
    assert costs == {"a": 0, "b": 0, "c": 1, "d": 2, "e": 3}
