import random
from bisect import bisect_right
from types import SimpleNamespace

import pytest

from biasflow.sources.remote import pacing


def starts(monkeypatch, per_minute, count, pauses):
    """Start times on a simulated clock whose sleeps run up to 3 ms over."""
    rng, clock = random.Random(0), SimpleNamespace(now=0.0)

    def sleep(seconds):
        clock.now += seconds + rng.uniform(0, 0.003)

    monkeypatch.setattr(pacing, "time", SimpleNamespace(monotonic=lambda: clock.now))
    pacer = pacing.Pacer(per_minute, SimpleNamespace(wait=sleep, is_set=lambda: False))
    times = []
    for _ in range(count):
        if rng.random() < pauses:
            clock.now += rng.uniform(0, 5)
        assert pacer.take_turn()
        times.append(clock.now)
    return times


@pytest.mark.parametrize("per_minute", [60, 600, 6000, 60_000])
@pytest.mark.parametrize("window", [1, 60])
def test_no_second_or_minute_is_over_the_limit_even_after_pauses(monkeypatch, per_minute, window):
    times = starts(monkeypatch, per_minute, 5000, pauses=0.001)
    busiest = max(bisect_right(times, start + window) - i for i, start in enumerate(times))
    assert busiest <= per_minute * window / 60


@pytest.mark.parametrize("per_minute", [60, 600, 6000, 60_000])
def test_late_wake_ups_leave_at_least_95_percent_of_the_limit(monkeypatch, per_minute):
    times = starts(monkeypatch, per_minute, 2000, pauses=0)
    assert 60 * 1999 / times[-1] >= 0.95 * per_minute
