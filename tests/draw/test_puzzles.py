"""Each picture shows what its record says, and not by colour alone."""

import math
from itertools import combinations, pairwise, product

import pytest

from gridproof import cover, draw, omino, star, sudoku, tiling
from gridproof.draw import palette
from tests.reference.svg import Seen, midpoint

PUZZLE = ".....17.8...3.7.....2....6.58.4...9.29..3..56761.....3346..5.....5.7...1.......2."
REGIONS = "aaabbb aaccbb adcccb dddcee ddffee ffffee"


def seen(result):
    return Seen(result._repr_svg_())


def beside(rows, columns):
    """Every two cells that share an edge."""
    cells = product(range(rows), range(columns))
    return [(a, b) for a, b in combinations(cells, 2) if math.dist(a, b) == 1]


def near(shapes, points):
    """Whether there is one shape at each point, and no other."""
    return len(shapes) == len(points) and all(
        any(math.dist(shape.centre, point) < 0.5 for shape in shapes) for point in points
    )


def test_a_solution_has_its_givens_in_bold():
    answer = sudoku.solve(PUZZLE)
    picture = seen(answer)
    [at] = picture.grids(9)
    words = [picture.word_at(at(*divmod(cell, 9))) for cell in range(81)]
    assert "".join(word.text for word in words) == str(answer.solution)
    assert "".join(word.text if word.bold else "." for word in words) == PUZZLE


@pytest.mark.parametrize(
    ("size", "regions"), [(4, None), (6, None), (9, None), (12, None), (6, REGIONS)]
)
def test_thick_lines_part_the_boxes_or_regions(size, regions):
    board = sudoku.Board("." * size**2, regions=regions)
    areas = [unit for unit in board.units if unit.kind in ("box", "region")]
    area_of = {divmod(cell, size): unit for unit in areas for cell in unit.cells}
    picture = seen(board)
    [at] = picture.grids(size)
    for a, b in beside(size, size):
        assert picture.line_at(midpoint(at(*a), at(*b))) == (1 if area_of[a] == area_of[b] else 3)


def test_diagonals_are_shaded_and_dashed():
    picture = seen(sudoku.Board("." * 16, rules=["diagonal"]))
    [at] = picture.grids(4)
    for r, c in product(range(4), repeat=2):
        on = r == c or r + c == 3
        assert (
            (picture.paint_at(at(r, c)) != palette.PAPER) == bool(picture.line_at(at(r, c))) == on
        )


def test_scattered_regions_are_named():
    picture = seen(sudoku.Board("." * 16, regions="abab cdcd abab cdcd"))
    assert "".join(sorted(w.text for w in picture.words if len(w.text) == 1)) == "aaaabbbbccccdddd"


def test_conflicts_are_ringed_and_put_into_words():
    picture = seen(sudoku.check("7" + PUZZLE[1:]))
    [at] = picture.grids(9)
    assert near(picture.circles(), [at(0, 0), at(0, 6), at(5, 0)])
    shaded = {c for c in product(range(9), repeat=2) if picture.paint_at(at(*c)) != palette.PAPER}
    assert shaded == {(0, c) for c in range(9)} | {(r, 0) for r in range(9)}
    assert "7 repeats in row 1; 7 repeats in column 1." in picture.text


def test_two_solutions_are_framed_where_they_differ():
    answer = sudoku.solve("." * 9 + PUZZLE[9:])
    first, second = map(str, answer.solutions)
    differing = [divmod(cell, 9) for cell in range(81) if first[cell] != second[cell]]
    picture = seen(answer)
    frames = [s for s in picture.shapes if s.tag == "rect" and s.width < 48]
    assert near(frames, [at(*cell) for at in picture.grids(9) for cell in differing])


def test_a_deduction_is_marked_on_its_candidates():
    walkthrough = sudoku.steps(
        "4.....26...3...5..68.2....12...5.1....7..3....4...8....9483....8.54..6..........."
    )
    chained = sudoku.steps(
        "..53.....8......2..7..1.5..4....53...1..7...6..32...8..6.5....9..4....3......97.."
    )
    samples = {step.technique: step for step in walkthrough.steps + chained.steps}.values()
    assert any(step.links for step in samples)
    for step in samples:
        record = sudoku.hint(step.board, candidates=step.candidates).record()
        picture = Seen(draw.svg(record | {"step": step.members() | {"nested": []}}))
        [at] = picture.grids(9)

        def spot(row, column, digit, at=at):
            return at(
                row - 1 + 0.3 * ((digit - 1) // 3 - 1), column - 1 + 0.3 * ((digit - 1) % 3 - 1)
            )

        for candidate in step.pattern + step.placements + step.removals:
            word = picture.word_at(spot(*candidate))
            assert (word.text, word.bold) == (str(candidate.digit), True)
        assert all(picture.line_at(spot(*candidate)) for candidate in step.removals)
        rings = [ring for ring in picture.circles() if ring.centre[1] < at(8.5, 0)[1]]
        assert near(rings, [spot(*candidate) for candidate in step.placements + step.removals])
        arrows = [s for s in picture.shapes if s.tag == "curve" and s.corner[1] < at(8.5, 0)[1]]
        dashed = ["stroke-dasharray" in arrow.attributes for arrow in arrows]
        assert dashed == [not link.strong for link in step.links if link.start != link.end]
        assert step.text in picture.text


def test_steps_have_a_card_each():
    walkthrough = sudoku.steps(PUZZLE)
    titles = [word.text for word in seen(walkthrough).words if word.text.startswith("Step")]
    assert titles == [f"Step {n}: {step.name}" for n, step in enumerate(walkthrough.steps, 1)]


@pytest.mark.parametrize("points", range(6, 17))
def test_each_line_of_a_star_passes_four_numbers_with_the_magic_sum(points):
    answer = star.solve(star.Star.empty(points) if points < 9 else _made(points).solution)
    picture = seen(answer)
    cells = [
        (circle.centre, int(picture.word_at(circle.centre).text)) for circle in picture.circles()
    ]
    lines = []
    for curve in (shape for shape in picture.shapes if shape.tag == "curve"):
        a, b, c = (complex(*point) for point in curve.points)
        path = [(1 - t) ** 2 * a + 2 * t * (1 - t) * b + t * t * c for t in _STEPS]
        away = {value: min(abs(complex(*at) - p) for p in path) for at, value in cells}
        lines.append({value for value in away if away[value] < 3})
        assert all(away[value] > 25 for value in away.keys() - lines[-1])
    solution = answer.solution
    assert lines == [{solution.cells[cell] for cell in line} for line in solution.lines]
    tags = [word for word in picture.words if word.text == str(solution.magic_sum)]
    assert len(tags) == points


_STEPS = [n / 100 for n in range(101)]


def _made(points):
    return next(iter(star.generate(1, points=points, seed=1)))


def test_the_faults_of_a_star_have_shapes_of_their_own():
    picture = seen(star.check("AxAxxxCLKJxx"))
    rings = [circle for circle in picture.circles() if circle.width > 45]
    assert [picture.word_at(ring.centre).text for ring in rings] == ["1", "1"]
    [dashed] = [
        s for s in picture.shapes if s.tag == "curve" and "stroke-dasharray" in s.attributes
    ]
    level = [word.text for word in picture.words if abs(word.at[1] - dashed.centre[1]) < 1]
    assert sorted(level) == ["10", "11", "12", "33"]


def assert_tiled(picture, at, grid):
    """Neighbours differ in colour and have an outline between them; a piece has neither within."""
    rows, columns = len(grid), len(grid[0])
    paint = {
        (r, c): picture.paint_at(at(r + 0.3, c + 0.3)) for r in range(rows) for c in range(columns)
    }
    for a, b in beside(rows, columns):
        apart = grid[a[0]][a[1]] != grid[b[0]][b[1]]
        assert (paint[a] != paint[b]) == apart
        assert (picture.line_at(midpoint(at(*a), at(*b))) > 1) == apart
    return paint


@pytest.mark.parametrize(
    ("board", "pieces"),
    [
        ("6x10", "pentominoes"),
        ("12x12", "#:any"),
        ("9x13", "trominoes:any"),
        ("2x30", "#" * 30 + ",#:30"),
    ],
)
def test_pieces_have_outlines_and_neighbours_differ_in_colour(board, pieces):
    answer = tiling.solve(tiling.Puzzle(board, pieces))
    grid, picture = answer.solution.grid, seen(answer)
    assert_tiled(picture, *picture.grids(len(grid[0])), grid)


def test_a_piece_with_more_neighbours_than_there_are_colours():
    grid = [[20] * 20, list(range(20))]
    record = tiling.solve(tiling.Puzzle("2x20", "#:any")).record() | {"grid": grid}
    picture = Seen(draw.svg(record))
    assert_tiled(picture, *picture.grids(20), grid)


@pytest.mark.parametrize(("board", "pieces"), [("3x3x3", "soma"), ("3x4x5", "pentominoes")])
def test_a_solid_is_drawn_as_layers_with_the_letters_of_the_text(board, pieces):
    tiled = tiling.solve(tiling.Puzzle(board, pieces)).solution
    picture, colours, texts = seen(tiled), set(), str(tiled).split("\n\n")
    grids = picture.grids(tiled.puzzle.size[-1])[:3]
    for at, layer, text in zip(grids, tiled.grid, texts, strict=True):
        for (r, c), paint in assert_tiled(picture, at, layer).items():
            assert picture.word_at(at(r, c)).text == text.split()[r][c]
            colours.add((layer[r][c], paint))
    assert len(colours) == len({paint for _, paint in colours}) == len(tiled.pieces)
    assert all(f"layer {n}" in picture.text for n in (1, 2, 3))


def test_an_uncovered_cell_is_crossed():
    answer = tiling.solve(tiling.Puzzle("3x3", "dominoes:4", uncovered=1))
    picture = seen(answer)
    [at] = picture.grids(3)
    crossed = [[bool(picture.line_at(at(r, c))) for c in range(3)] for r in range(3)]
    assert crossed == [[piece == -1 for piece in row] for row in answer.solution.grid]


def test_richards_piece_is_dotted_and_what_it_strands_is_hatched():
    decision = omino.decide(5, 3, 5)
    picture = seen(decision)
    boards = [s for s in picture.shapes if s.attributes.get("fill") == palette.BOARD]
    dots = picture.circles()
    assert len(boards) == len(decision.placements) == 3
    for board, (cells, stranded) in zip(boards, decision.placements, strict=True):
        (left, top), side = board.corner, board.width / 5
        at = {
            (r, c): (left + (c + 0.5) * side, top + (r + 0.5) * side)
            for r in range(3)
            for c in range(5)
        }
        assert near([dot for dot in dots if board.covers(dot.centre)], [at[cell] for cell in cells])
        assert {cell for cell in at if picture.line_at(at[cell])} == set(stranded)
    assert decision.why in picture.text


def test_gabriels_sheet_has_every_tiling():
    decision = omino.decide(4, 3, 4)
    picture = seen(decision)
    boards = picture.grids(4)[::2]  # Richard's piece is outlined once more
    assert len(boards) == 5
    dotted = []
    for at, (_, grid) in zip(boards, decision.tilings, strict=True):
        assert_tiled(picture, at, grid)
        dotted += [at(r, c) for r in range(3) for c in range(4) if grid[r][c] == 0]
    assert near(picture.circles(), dotted)


def test_a_large_board_is_cropped_and_says_so():
    assert "Only the top left 2×30 cells" in seen(omino.decide(3, 2, 3000)).text


def test_a_cover_has_a_dot_for_each_item_of_each_chosen_option():
    picture = seen(cover.solve(cover.parse("a b c\na b\na c\nb\n")))
    column = {word.text: word.at[0] for word in picture.words}
    row = {word.text: word.at[1] for word in picture.words}
    assert near(picture.circles(), [(column[c], row[r]) for r, c in ["2a", "2c", "3b"]])


def contrast(*colours):
    """The ratio as WCAG 2 defines it."""

    def luminance(colour):
        parts = [byte / 255 for byte in bytes.fromhex(colour[1:])]
        r, g, b = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
        return 0.2126 * r + 0.7152 * g + 0.0722 * b

    dark, light = sorted(map(luminance, colours))
    return (light + 0.05) / (dark + 0.05)


def test_all_type_is_legible_on_what_lies_under_it():
    pale = [palette.PAPER, palette.SHADE, palette.PALE_BLUE, palette.PALE_AMBER, palette.PALE_RED]
    pairs = [*product([palette.INK, palette.MUTED, palette.BLUE], pale)]
    pairs += [(palette.RED, palette.PALE_RED), (palette.GREEN, palette.PALE_GREEN)]
    pairs += [(palette.INK, palette.tile(index)) for index in range(40)]
    assert min(contrast(*pair) for pair in pairs) >= 4.5
    assert all(a != b for a, b in pairwise(sorted(map(palette.tile, range(40)))))
