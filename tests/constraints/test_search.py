"""The searches on the four kinds of constraint, against plain backtracking."""

import pickle
import random
from itertools import combinations, permutations, product

import pytest

from gridproof.constraints import solver
from gridproof.constraints.clauses import Learner
from gridproof.constraints.kinds import (
    Automaton,
    Distinct,
    Sum,
    Table,
    digits_of,
    explore,
    mask_of,
)
from gridproof.constraints.search import CountJob, Model, Search, split
from gridproof.core.deadline import UNLIMITED, Deadline
from gridproof.core.errors import InputError
from tests.reference import star


def cells_of(constraint):
    return constraint[:2] if isinstance(constraint, Table) else constraint.cells


def holds(constraint, grid):
    digits = [grid[cell] for cell in cells_of(constraint)]
    match constraint:
        case Distinct():
            return len(set(digits)) == len(digits)
        case Sum(_, weights, total):
            return sum(map(int.__mul__, weights, digits)) == total
        case Table(_, _, supports):
            return digits[1] in digits_of(supports[digits[0] - 1])
        case Automaton(_, moves, accepting):
            state = 0
            for digit in digits:
                state = moves[state][digit - 1] if state >= 0 else state
            return state in accepting


def by_backtracking(constraints, masks):
    """It tests each constraint once its last cell is filled."""
    grids = [b""]
    for cell, mask in enumerate(masks):
        due = [each for each in constraints if max(cells_of(each)) == cell]
        longer = (grid + bytes([digit]) for grid in grids for digit in digits_of(mask))
        grids = [grid for grid in longer if all(holds(each, grid) for each in due)]
    return grids


def by_kernel(size, constraints, masks):
    search = Search(Model(len(masks), size, constraints), masks)
    return sorted(search.run(UNLIMITED, UNLIMITED, Deadline()).solutions)


def by_learning(size, constraints, masks):
    return sorted(
        Learner(Model(len(masks), size, constraints), masks, 10**6).run(10**9, Deadline())
    )


def random_constraint(rng, size, cells, planted):
    """One that the planted grid keeps, nearly always."""
    some = tuple(rng.sample(cells, rng.randint(1, 5)))
    digits, slip = range(1, size + 1), rng.random() < 0.05
    match rng.randrange(5):
        case 0:
            return [Distinct(some if slip else tuple({planted[c]: c for c in some}.values()))]
        case 1:
            some = tuple({planted[c]: c for c in some}.values())
            weight = rng.choice([1, 1, 1, -1, 3])
            total = weight * sum(planted[c] for c in some) + slip
            return [Distinct(some), Sum(some, (weight,) * len(some), total)]
        case 2:
            choices = rng.choice([[1], [1, -1], [1, 1, 2, -10, -100]])
            weights = tuple(rng.choices(choices, k=len(some)))
            total = sum(w * planted[c] for w, c in zip(weights, some, strict=True))
            return [Sum(some, weights, total + slip)]
        case 3:
            first, second = rng.choices(cells, k=2)
            supports = [rng.getrandbits(size) | rng.getrandbits(size) for _ in digits]
            supports[planted[first] - 1] |= 1 << planted[second] - 1
            return [Table(first, second, tuple(supports))]
    # Adding up modulo 3 ignores the order, unless a move is changed.
    moves = [[(state + digit) % 3 for digit in digits] for state in range(3)]
    for _ in range(rng.choice([0, 1, size])):
        rng.choice(moves)[rng.randrange(size)] = rng.randrange(-1, 3)
    some, state = some if rng.random() < 0.7 else (*some, some[0]), 0
    for cell in some:
        state = moves[state][planted[cell] - 1]
    return [Automaton(some, tuple(map(tuple, moves)), frozenset({max(state, 0)}))]


@pytest.mark.kernel
@pytest.mark.parametrize(
    ("count", "size"), [(6, 4), (88, 9), (89, 7), (7, 10), (256, 16), (640, 32)]
)
def test_random_systems_have_the_solutions_that_backtracking_finds(count, size):
    rng, solvable = random.Random(size), 0
    for _ in range(60):
        planted = [rng.randint(1, size) for _ in range(count)]
        cells = sorted(rng.sample(range(count), 6))
        masks = [1 << digit - 1 for digit in planted]
        for cell in cells:
            masks[cell] |= mask_of(rng.sample(range(1, size + 1), rng.randint(1, 3)))
        parts = (random_constraint(rng, size, cells, planted) for _ in range(rng.randint(1, 5)))
        constraints = [constraint for part in parts for constraint in part]
        expected = by_trial(constraints, masks, cells, planted)
        assert by_kernel(size, constraints, masks) == expected, (constraints, masks)
        if count < 10:
            assert by_learning(size, constraints, masks) == expected, (constraints, masks)
        solvable += bool(expected)
    assert 30 < solvable < 60


def by_trial(constraints, masks, cells, planted):
    """Every way to fill these cells of the planted grid."""
    grid, found = bytearray(planted), []
    for digits in product(*(digits_of(masks[cell]) for cell in cells)):
        for cell, digit in zip(cells, digits, strict=True):
            grid[cell] = digit
        if all(holds(constraint, grid) for constraint in constraints):
            found.append(bytes(grid))
    return found


@pytest.mark.kernel
@pytest.mark.parametrize("length", [63, 64, 65, 81])
def test_a_sum_of_about_as_many_terms_as_a_word_has_bits(length):
    rng = random.Random(length)
    planted = [digit for _ in range(9) for digit in rng.sample(range(1, 10), 9)]
    rows = [Distinct(tuple(range(at, at + 9))) for at in range(0, 81, 9)]
    weights = tuple(rng.choices([1, 2, -1], k=length))
    total = sum(weight * planted[cell] for cell, weight in enumerate(weights))
    cells = [0, 1, 2, length - 2, length - 1, length - 4]
    masks = [511 if cell in cells else 1 << digit - 1 for cell, digit in enumerate(planted)]
    unsummed = by_kernel(9, rows, masks)
    long_sum = Sum(tuple(range(length)), weights, total)
    expected = [grid for grid in unsummed if holds(long_sum, grid)]
    assert by_kernel(9, [*rows, long_sum], masks) == expected
    assert bytes(planted) in expected != unsummed


@pytest.mark.kernel
def test_implied_sums_lose_no_solution():
    rng, masks = random.Random(1), [15] * 16
    shapes = {(0, 1, 2, 3): (0, 4, 8, 12), (0, 4, 8, 12): range(4), (0, 1, 4, 5): (0, 2, 8, 10)}
    houses = [Distinct(tuple(at + n for n in shape)) for shape in shapes for at in shapes[shape]]
    grids = by_backtracking(houses, masks)
    assert len(grids) == 288
    for _ in range(150):
        planted, sums = rng.choice(grids), []
        for _ in range(rng.randint(1, 2)):
            cells = sorted(range(16), key=lambda cell: cell + rng.uniform(0, 8))
            cuts = sorted(rng.sample(range(17), rng.randint(3, 7)))
            for some in map(tuple, map(cells.__getitem__, map(slice, cuts, cuts[1:]))):
                total = sum(planted[cell] for cell in some) + (rng.random() < 0.02)
                sums.append(Sum(some, (1,) * len(some), total))
        expected = [grid for grid in grids if all(holds(each, grid) for each in sums)]
        assert by_kernel(4, [*houses, *sums], masks) == expected


@pytest.mark.kernel
@pytest.mark.parametrize(
    ("size", "count", "total"), [(9, 4, 20), (16, 3, 25), (25, 6, 23), (32, 3, 90)]
)
def test_a_cage_with_every_candidate(size, count, total):
    cells, masks = tuple(range(count)), [(1 << size) - 1] * count
    sets = (
        each for each in combinations(range(1, min(size, total) + 1), count) if sum(each) == total
    )
    found = by_kernel(size, [Distinct(cells), Sum(cells, (1,) * count, total)], masks)
    assert [tuple(grid) for grid in found] == sorted(p for s in sets for p in permutations(s))


@pytest.mark.kernel
@pytest.mark.parametrize("length", [3, 7])
def test_models_share_an_automaton_whether_or_not_its_cells_differ(length):
    """The first digit is less than the last. Seven cells have too many tuples."""

    def step(state, digit):
        return state[0] or digit, digit

    cells, rng = tuple(range(length)), random.Random(length)
    masks = [mask_of([cell + 1, *rng.sample(range(1, 10), 2)]) for cell in cells]
    line = Automaton(cells, *explore((0, 0), step, lambda ends: ends[0] < ends[1], 9, length))
    for constraints in [line], [line, Distinct(cells)], [line]:
        assert by_kernel(9, constraints, masks) == by_backtracking(constraints, masks) != []


def test_what_would_overrun_the_kernel_is_refused():
    counter = explore(0, lambda n, d: (9 * n + d) % 9973, bool, 9, 81)
    for constraint, why in [
        (Distinct((0, 81)), "does not exist"),
        (Sum((0, 0), (1, 1), 4), "twice"),
        (Sum((0, 1), (1, 0), 4), "weight"),
        (Table(0, 1, (1, 2)), "a mask for each digit"),
        (Automaton((0,), ((1,) * 9,), frozenset()), "a state or -1"),
        (Automaton(tuple(range(81)), *counter), "past the limit"),
    ]:
        with pytest.raises(InputError, match=why):
            Model(81, 9, [constraint])
    for count, size, why in [(0, 9, "640 cells"), (641, 9, "640 cells"), (9, 33, "32 digits")]:
        with pytest.raises(InputError, match=why):
            Model(count, size, [])


@pytest.mark.kernel
def test_a_paused_search_goes_on_as_if_it_had_not_paused():
    model, masks = magic_star(7), [2**14 - 1] * 14
    whole, paused, idle = (Search(model, masks) for _ in range(3))
    while (found := paused.run(50, 7, Deadline())).stalled:
        assert paused.guesses % 7 == 0
    assert found == whole.run(50, UNLIMITED, Deadline())
    assert paused.guesses == whole.guesses
    assert len(set(found.solutions)) == 50
    assert idle.run(1, 0, Deadline()) == ((), True)
    assert idle.guesses == 0


def magic_star(points):
    size = 2 * points
    sums = (Sum(line, (1,) * 4, 2 * size + 2) for line in star.lines(points))
    return Model(size, size, [Distinct(tuple(range(size))), *sums])


def masks_of(givens):
    return [1 << given - 1 if given else 2 ** len(givens) - 1 for given in givens]


@pytest.mark.kernel
def test_the_960_magic_hexagrams():
    model, masks = magic_star(6), masks_of([0] * 12)
    found = Search(model, masks).run(UNLIMITED, UNLIMITED, Deadline()).solutions
    assert sorted(map(tuple, found)) == star.hexagrams()
    search = Search(model, masks)
    assert search.count(None, UNLIMITED, Deadline()) == 960
    assert search.guesses > 2500  # so it has restarted twice


@pytest.mark.kernel
def test_a_magic_star_of_32_values():
    model = magic_star(16)
    (full,) = solver.find(model, masks_of([0] * 32), 1, Deadline())
    givens = [
        value * (cell % 8 < 2 or cell % 8 == 4 or cell > 27) for cell, value in enumerate(full)
    ]
    found = Search(model, masks_of(givens)).run(UNLIMITED, UNLIMITED, Deadline()).solutions
    assert full in found
    assert sorted(map(tuple, found)) == star.completions(givens)


@pytest.mark.kernel
@pytest.mark.parametrize("wanted", [1, 40, 10_000])
def test_the_parts_hold_each_solution_once(wanted):
    parts = split(magic_star(6), masks_of([0, 0, 5, *[0] * 9]), wanted, Deadline())
    expected = [each for each in star.hexagrams() if each[2] == 5]
    assert len(parts) >= min(wanted, len(expected))
    within = (e for part in parts for e in expected if all(map(lambda a, b: a in (0, b), part, e)))
    assert sorted(within) == expected
    assert {part[2] for part in parts} == {5}


def test_a_long_count_of_latin_rectangles():
    lines = [*(range(n, n + 5) for n in (0, 5, 10)), *(range(n, 15, 5) for n in range(5))]
    model, masks = Model(15, 5, [Distinct(tuple(line)) for line in lines]), [1, 2, *[31] * 13]
    job = pickle.loads(pickle.dumps(CountJob("rectangles", model, masks)))
    parts = job.split(Deadline())
    assert len(parts) > 1000
    counts = [job.count(part, None, Deadline()) for part in parts]
    assert sum(counts) == len(by_backtracking(model.constraints, masks)) == 66_240 // 20


def test_propagation_alone():
    search = Search(Model(3, 9, [Distinct((0, 1, 2)), Sum((0, 1), (1, 1), 17)]), [511] * 3)
    assert search.candidates == [mask_of([8, 9]), mask_of([8, 9]), mask_of(range(1, 8))]
    assert not search.finished
    search.start([511, 511, mask_of([8, 9])])
    assert search.finished
    assert search.guesses == 0


@pytest.mark.kernel
def test_a_cage_holds_a_digit_that_a_house_confines_to_it():
    cage, masks = (0, 1, 9), [511] * 2 + [255] * 7 + [511]
    model = Model(10, 9, [Distinct(tuple(range(9))), Distinct(cage), Sum(cage, (1, 1, 1), 13)])
    assert Search(model, masks).candidates[9] == mask_of([1, 3])


def test_true_candidates():
    givens = [1, 0, 0, 12, *[0] * 8]
    held = zip(*star.completions(givens), strict=True)
    found = solver.true_candidates(magic_star(6), masks_of(givens), [], Deadline())
    assert found == list(map(mask_of, held))
