from math import inf

import pytest

from gridproof.core.deadline import Deadline
from gridproof.omino import search
from gridproof.omino.game import Game
from gridproof.omino.search import OutOfStepsError, Search


def test_more_pieces_than_python_has_stack_frames():
    game = Game(1, 25, 44)
    pieces = Search(game, Deadline()).fill(game.board, inf)
    assert (len(pieces), sum(pieces)) == (1100, game.board)


def test_a_search_stops_when_its_budget_is_spent():
    game = Game(2, 4, 4)
    with pytest.raises(OutOfStepsError):
        Search(game, Deadline()).fill(game.board, 3)


def test_a_proof_past_the_limit_is_dropped_but_the_answer_stands(monkeypatch):
    game = Game(2, 4, 4)
    mutilated = game.board ^ game.bits([(0, 0), (3, 3)])
    whole, cut = Search(game, Deadline()), Search(game, Deadline())
    assert whole.fill(mutilated, inf) is None
    monkeypatch.setattr(search, "MAX_STEPS", len(whole.proof) - 1)
    assert cut.fill(mutilated, inf) is None
    assert cut.proof is None
