"""A short run of each fuzzer. tests/tools/fuzz.py says how to run one for longer."""

import pytest
from tools.fuzz import fuzz


@pytest.mark.parametrize("count", [12, pytest.param(120, marks=pytest.mark.long)])
def test_mutated_records(count):
    assert {0, 1, 2} <= set().union(*(fuzz("records", seed) for seed in range(count)))


def test_mutated_packs():
    assert {fuzz("packs", seed) for seed in range(10)} == {True, False}
