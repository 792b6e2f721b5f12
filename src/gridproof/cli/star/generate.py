"""Make puzzles that have one solution, and no clue that could be left out.

example:
  gridproof star generate -n 3 --points 8 --seed 1
"""

from argparse import ArgumentParser, Namespace

from gridproof.cli.lists import Reply, print_replies, tallied, unproved
from gridproof.cli.options import (
    add_how_many,
    add_json,
    add_proof,
    add_seed,
    add_time_limit,
    seeded,
)
from gridproof.cli.output import Exit, unknown_if_cut_short
from gridproof.cli.star.listing import add_points
from gridproof.core.records import record
from gridproof.star.generator import Puzzle, generate
from gridproof.star.geometry import HEXAGRAM


def configure(parser: ArgumentParser) -> None:
    add_how_many(parser)
    add_points(parser, "the number of points, by default 6", HEXAGRAM)
    add_seed(parser)
    add_json(parser)
    add_proof(parser)
    add_time_limit(parser)


def run(arguments: Namespace) -> Exit:
    n, points, proof = arguments.n, arguments.points, arguments.proof
    with seeded(arguments) as seed:
        puzzles = generate(
            n, points=points, seed=seed, proof=proof, time_limit=arguments.time_limit
        )

    def replies(puzzle: Puzzle) -> list[Reply]:
        reply = Reply(str(puzzle), puzzle.record)
        return [unproved(reply) if proof and puzzle.proof is None else reply]

    with unknown_if_cut_short(arguments, lambda: record("star.generate", points=points)):
        return print_replies(arguments, map(replies, tallied(puzzles, n)), spaced=True)
