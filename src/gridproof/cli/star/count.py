"""Count each star's completions, or with --points and no FILE all magic stars of that size.

example:
  gridproof star count --points 12 --distinct
  echo xxAxxxCxBxxx | gridproof star count
"""

from argparse import ArgumentParser, Namespace

from gridproof.cli.counting import add_counting, counting_each
from gridproof.cli.lists import Reply, print_replies
from gridproof.cli.options import add_file, add_json, add_limit, add_proof, add_time_limit
from gridproof.cli.output import Exit, count_status
from gridproof.cli.star.listing import HOLDS, add_points, answer_each, unknown
from gridproof.core.deadline import Deadline
from gridproof.star.counter import count, count_question
from gridproof.star.model import Star


def configure(parser: ArgumentParser) -> None:
    add_file(parser, HOLDS)
    parser.set_defaults(file=None)
    add_points(parser, "count the empty star of N points; with FILE, accept only that size")
    parser.add_argument(
        "--distinct", action="store_true", help="count a star's rotations and reflections as one"
    )
    add_limit(parser)
    add_json(parser)
    add_proof(parser)
    add_time_limit(parser)
    add_counting(parser)


def run(arguments: Namespace) -> Exit:
    deadline, distinct, limit = Deadline(arguments.time_limit), arguments.distinct, arguments.limit
    counting = counting_each(arguments, "star")

    def answer(star: Star) -> Reply:
        try:
            with counting(star) as options, deadline.lent() as left:
                total = count(
                    star,
                    limit,
                    distinct=distinct,
                    proof=arguments.proof,
                    time_limit=left,
                    **options,
                )
        except TimeoutError as error:
            return unknown(count_question(star, distinct, limit), error)
        return Reply(str(total), total.record, count_status(arguments, total))

    if arguments.file is None and arguments.points:
        return print_replies(arguments, [[answer(Star.empty(arguments.points))]])
    return answer_each(arguments, answer)
