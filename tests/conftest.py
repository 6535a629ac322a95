import os
import signal
from datetime import UTC, datetime

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    max_examples=40,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

# The tests expect English, whatever the locale of the machine.
os.environ["LANGUAGE"] = "en"

# A shell starts a background job with Ctrl-C ignored, and the commands that the tests interrupt would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True, scope="session")
def stopped_clock():
    """A ruling carries its time, and no test may depend on the minute in which it runs."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("gibo.replays.judge.deciding.now", lambda: datetime(2027, 1, 2, 10, 15, tzinfo=UTC))
        yield
