"""Settings for the whole suite."""

from collections import Counter

from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")

# The slow suites run only when they are named, as `.ci/run` does: `python play.py test tests/slow`.
collect_ignore = ["slow"]


def pytest_terminal_summary(terminalreporter):
    """End the run with each reason for skipping, once."""
    skipped = terminalreporter.stats.get("skipped", [])
    reasons = Counter(report.longrepr[2].removeprefix("Skipped: ") for report in skipped)
    if reasons:
        terminalreporter.section("NOT RUN", yellow=True, bold=True)
    for reason, count in reasons.items():
        terminalreporter.line(f"{count} skipped: {reason}")
