"""Name every repeated value, and every line that misses the magic sum.

A star with blanks is ok if it breaks no rule yet; 'star solve' says whether it can be completed.

example:
  echo AxAxxxCLKJxx | gridproof star check
"""

from argparse import ArgumentParser, Namespace

from gridproof.cli.lists import Reply
from gridproof.cli.options import add_file, add_json
from gridproof.cli.output import Exit, paint
from gridproof.cli.star.listing import HOLDS, add_points, answer_each
from gridproof.star.model import Star, check


def configure(parser: ArgumentParser) -> None:
    add_file(parser, HOLDS)
    add_points(parser, "accept only stars of N points")
    add_json(parser)


def run(arguments: Namespace) -> Exit:
    return answer_each(arguments, _answer)


def _answer(star: Star) -> Reply:
    result = check(star)
    if result.valid:
        return Reply(str(result), result.record)
    return Reply(paint(str(result), "31"), result.record, Exit.NO)
