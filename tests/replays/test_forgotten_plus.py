import pytest
from gibo.replays import audit
from support import record


@pytest.mark.parametrize(
    ("body", "lines"),
    [
        ("A load enra double-bullet\nA fire enra\nsee B.life=27", [3]),
        ("A load enra double-bullet\nA load enra double-bullet\nA fire enra\nsee B.enra.load=1", []),
        (
            "A load enra double-bullet\nA load datara poison-bullet\nsee A.enra.load=2 A.datara=+poison-bullet",
            [3, 4],
        ),
        ("variation\nA load enra double-bullet\nA fire enra\nsee B.life=27\nend variation", [4]),
        ("A load enra double-bullet\nA fire enra\nsee B.life=20", []),
        ("A load enra recycle\nA fire enra\nsee B.life=27", []),
    ],
)
def test_a_plus_is_suggested_only_where_it_explains_the_mismatch(body, lines):
    (mismatch,) = audit(record(f"set A.hand=?x3\n{body}", "gg")).findings
    assert [hint.values for hint in mismatch.hints if "face up" in str(hint)] == list(
        zip(lines, ("double-bullet", "poison-bullet"), strict=False)
    )
