import hashlib
from random import Random

import numpy as np
import pytest

from gridproof import InputError, sudoku
from gridproof._native import classic as kernel
from gridproof.core.deadline import Deadline
from gridproof.sudoku.solving.answers import solve_block
from tests.reference import classic

pytestmark = pytest.mark.kernel

HARD = classic.parse(
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
)
SOLVED = classic.parse(
    "812753649943682175675491283154237896369845721287169534521974368438526917796318452"
)
IMPOSSIBLE = classic.parse(
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4........."
)
SPARSE = classic.parse(
    "001000000200000000003000000400000005005000600600000040007103000800000000009020000"
)
# Found by a search for slow boards. None has a solution.
TRAPS = [
    ".....561......157....6.....7..5........1.6.29.6.......586.....1..................",
    ".18..5......6.15...3..........5.6.....91...2........5...1....65.......9........8.",
    "8.......63..6..8...7.842....5.3..1.............7........39..6.8..8...3...9.......",
    "9..6.1..2..........6...5.91...5.......5....6...31.6..4......4....9..........9....",
]


def random_boards(seed, count, clues):
    """Parts of solved grids; in a third of them, one cell is then overwritten."""
    random = Random(seed)
    for _ in range(count):
        kept = set(random.sample(range(81), random.randint(*clues)))
        grid = classic.disguise(SOLVED, random)
        board = [digit if cell in kept else 0 for cell, digit in enumerate(grid)]
        if random.random() < 1 / 3:
            board[random.randrange(81)] = random.randint(1, 9)
        yield board


def completes(solution, board):
    keeps_clues = all(clue in (0, digit) for clue, digit in zip(board, solution, strict=True))
    return all(solution) and keeps_clues and classic.is_valid(solution)


def test_solutions_and_counts_match_plain_backtracking():
    boards = list(random_boards(1, 150, clues=(30, 81)))
    solutions, counts = sudoku.solve_many(boards, limit=20)
    for board, solution, count in zip(boards, solutions.tolist(), counts, strict=True):
        assert count == len(classic.solutions(board, 20))
        assert completes(solution, board) if count else not any(solution)
    assert {0, 1, 2, 20} <= set(counts)


def test_validity_matches_the_definition():
    boards = list(random_boards(2, 333, clues=(0, 81)))
    assert sudoku.check_many(boards).tolist() == [classic.is_valid(board) for board in boards]


def test_two_equal_digits_conflict_exactly_when_they_are_peers():
    pairs = [(a, b) for a in range(81) for b in range(a)]
    apart = [b not in classic.PEERS[a] for a, b in pairs]
    for digit in range(1, 10):
        boards = np.zeros((len(pairs), 81), np.uint8)
        np.put_along_axis(boards, np.array(pairs), digit, axis=1)
        assert sudoku.check_many(boards).tolist() == apart
    assert sudoku.solve_many(boards, limit=1)[1].tolist() == apart


def test_a_full_grid_with_two_cells_swapped_has_no_solution():
    swaps = [(a, b) for a in range(81) for b in range(a) if SOLVED[a] != SOLVED[b]]
    boards = np.tile(SOLVED, (len(swaps), 1))
    for board, (a, b) in zip(boards, swaps, strict=True):
        board[[a, b]] = board[[b, a]]
    assert not sudoku.solve_many(boards)[1].any()


@pytest.mark.parametrize(
    ("board", "count"),
    [(HARD, 1), (IMPOSSIBLE, 0), (SPARSE, 2), *((classic.parse(trap), 0) for trap in TRAPS)],
)
def test_boards_that_trap_a_plain_search(board, count):
    random = Random(3)
    boards = [board, *(classic.disguise(board, random) for _ in range(20))]
    solutions, counts = sudoku.solve_many(boards)
    assert set(counts) == {count}
    assert not count or all(map(completes, solutions.tolist(), boards))


@pytest.mark.parametrize("guess_budget", [0, 12, 40])
def test_counts_stay_exact_when_a_lane_hands_over_to_the_restart_search(guess_budget):
    random = Random(5)
    looser = [[*HARD[:cell], 0, *HARD[cell + 1 :]] for cell in range(81) if HARD[cell]][::2]
    boards = np.array([classic.disguise(board, random) for board in [HARD, *looser]], np.uint8)
    solutions, counts = np.empty_like(boards), np.empty(len(boards), np.int64)
    kernel.solve(boards, 10**9, solutions, counts, Deadline(), guess_budget=guess_budget)
    assert counts.tolist() == sudoku.solve_many(boards, limit=None)[1].tolist()
    assert all(map(completes, solutions.tolist(), boards.tolist()))


def test_answers_do_not_depend_on_threads_neighbours_or_limit():
    boards = np.array(list(random_boards(4, 600, clues=(0, 30))))
    solutions, counts = sudoku.solve_many(boards, threads=1)
    backwards = sudoku.solve_many(boards[::-1], threads=3)
    assert np.array_equal(backwards[0][::-1], solutions)
    assert np.array_equal(backwards[1][::-1], counts)
    assert np.array_equal(sudoku.solve_many(boards, limit=1)[0], solutions)
    # The same digest at every level shows that the level does not matter either.
    assert hashlib.sha256(solutions).hexdigest()[:16] == "5183fbd120f61c7b"


def near_hard():
    """With one cell changed. Alone, these meet so many dead ends that the lanes share them."""
    for cell in range(81):
        for digit in (0, SOLVED[cell], SOLVED[cell] % 9 + 1):
            yield [*HARD[:cell], digit, *HARD[cell + 1 :]]


def test_a_board_alone_shows_the_same_solutions_as_in_a_list():
    traps = map(classic.parse, TRAPS)
    boards = [*map(bytes, [*random_boards(6, 300, clues=(0, 36)), *near_hard(), *traps, SPARSE])]
    counts, *grids = solve_block(b"".join(boards) * 2, 2, Deadline())  # twice, to keep lanes busy
    for index, board in enumerate(boards):
        listed = [each[81 * index : 81 * (index + 1)] for each in grids[: counts[index]]]
        answer = sudoku.solve("".join(map(str, board)).replace("0", "."))
        assert [solution.cells for solution in answer.solutions] == listed
    assert set(counts) == {0, 1, 2}


def test_one_count_spread_over_lanes_and_threads():
    board = bytes(HARD[:72] + [0] * 9)
    (one_lane,) = sudoku.solve_many([list(board)], limit=None)[1]
    assert one_lane > 12_345
    for threads in (1, 3):
        assert sudoku.count(board, threads=threads) == one_lane
        assert sudoku.count(board, 12_345, threads=threads) == 12_345


@pytest.mark.parametrize("threads", [1, 2])
def test_a_count_that_cannot_finish_stops_at_the_time_limit(threads):
    with pytest.raises(TimeoutError, match="time limit"):
        sudoku.solve_many(np.zeros((200, 81), int), None, threads, time_limit=0.05)
    with pytest.raises(TimeoutError, match="time limit"):
        sudoku.count(bytes(81), threads=threads, time_limit=0.1)


@pytest.mark.parametrize("dtype", ["u1", "i1", "i2", ">i4", "i8", "u8"])
def test_any_integer_type_and_memory_order(dtype):
    spaced = np.zeros((6, 9, 18), dtype, order="F")
    spaced[::2, :, ::2] = np.reshape(HARD, (9, 9))
    spaced.flags.writeable = False
    boards = spaced[::2, :, ::2]
    solutions, counts = sudoku.solve_many(boards)
    assert solutions.tolist() == [np.reshape(SOLVED, (9, 9)).tolist()] * 3
    assert counts.tolist() == [1, 1, 1]
    assert sudoku.check_many(boards).tolist() == [True] * 3


@pytest.mark.parametrize("boards", [[], np.zeros((0, 81), int), np.zeros((0, 9, 9), int)])
def test_no_boards(boards):
    solutions, counts = sudoku.solve_many(boards)
    assert len(solutions) == len(counts) == len(sudoku.check_many(boards)) == 0


def test_masked_cells_are_blanks():
    hidden = np.ma.masked_array([SOLVED], mask=True)
    assert sudoku.solve_many(hidden)[1].tolist() == [2] == [sudoku.count(hidden[0], 2)]


def test_a_column_of_texts_or_boards():
    text = "".join(map(str, HARD))
    column = [text, text.replace("0", "."), sudoku.Board(text)]
    for boards in (column, iter(column), np.array(column, object), np.array([text] * 3)):
        assert sudoku.solve_many(boards)[0].tolist() == [SOLVED] * 3
    with pytest.raises(InputError, match=r"boards\[1\]: found 80 cells"):
        sudoku.check_many([text, text[1:]])
    with pytest.raises(InputError, match=r"boards\[0\] is not a classic"):
        sudoku.check_many([sudoku.Board(text, rules=["diagonal"])])


@pytest.mark.parametrize("call", [sudoku.check_many, sudoku.solve_many])
class TestBadArrays:
    @pytest.mark.parametrize("shape", [(), (81,), (9, 9), (2, 80), (2, 3, 27), (1, 9, 9, 1)])
    def test_shape(self, call, shape):
        with pytest.raises(InputError, match="shape"):
            call(np.zeros(shape, int))

    @pytest.mark.parametrize(
        ("dtype", "value"), [("u1", 10), ("i1", -1), ("i8", 10), ("i8", 257), ("i8", -255)]
    )
    @pytest.mark.parametrize("place", [(0, 0), (69, 80)])
    def test_value(self, call, dtype, value, place):
        boards = np.zeros((70, 81), dtype)
        boards[place] = value
        with pytest.raises(InputError, match=rf"boards\[{place[0]}, {place[1]}\] is {value};"):
            call(boards)

    @pytest.mark.parametrize("boards", [[[0.5] * 81], [["1"] * 81], [[0] * 81, [0]], None])
    def test_type(self, call, boards):
        with pytest.raises(InputError):
            call(boards)


@pytest.mark.parametrize("options", [{"limit": 0}, {"limit": 1.5}, {"threads": 0}])
def test_bad_options(options):
    with pytest.raises(InputError, match=next(iter(options))):
        sudoku.solve_many([HARD], **options)


@pytest.mark.parametrize(("name", "count"), [("17_clue", 1), ("hardest_1106", 1), ("multiple", 2)])
def test_public_lists(shared_data, name, count):
    lines = (shared_data / "sudoku" / f"{name}.txt").read_text().splitlines()
    boards = np.array([classic.parse(line) for line in lines if not line.startswith("#")])
    solutions, counts = sudoku.solve_many(boards)
    assert set(counts) == {count}
    assert solutions.all()
    assert sudoku.check_many(solutions).all()
    assert ((boards == 0) | (boards == solutions)).all()
