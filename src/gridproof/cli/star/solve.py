"""Give each star's completion that comes first in order, or say that it has none.

example:
  echo xxAxxxCxBxxx | gridproof star solve
  gridproof star generate --points 9 | gridproof star solve --proof | gridproof verify
"""

from argparse import ArgumentParser, Namespace

from gridproof.cli.lists import Reply, unproved
from gridproof.cli.options import add_file, add_json, add_proof, add_time_limit
from gridproof.cli.output import Exit
from gridproof.cli.star.listing import HOLDS, add_points, answer_each, unknown
from gridproof.core.deadline import Deadline
from gridproof.star.model import Star, star_record
from gridproof.star.solver import solve


def configure(parser: ArgumentParser) -> None:
    add_file(parser, HOLDS)
    add_points(parser, "accept only stars of N points")
    add_json(parser)
    add_proof(parser)
    add_time_limit(parser)


def run(arguments: Namespace) -> Exit:
    deadline = Deadline(arguments.time_limit)

    def answer(star: Star) -> Reply:
        try:
            with deadline.lent() as left:
                result = solve(star, proof=arguments.proof, time_limit=left)
        except TimeoutError as error:
            return unknown(star_record("solve", star), error)
        reply = Reply(str(result), result.record, Exit.DONE if result else Exit.NO)
        return unproved(reply) if arguments.proof and result.proof is None else reply

    return answer_each(arguments, answer)
