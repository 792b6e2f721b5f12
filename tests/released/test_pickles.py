"""Answers and counts that were pickled with the release load whole."""

import pickle
from pathlib import Path

from tests.released.pickles import results


def test_released_pickles_load():
    loaded = pickle.loads(Path(__file__).with_name("results.pickle").read_bytes())
    for old, new in zip(loaded, results(), strict=True):
        assert (old, str(old), old.record()) == (new, str(new), new.record())
        assert pickle.loads(pickle.dumps(old)) == new
