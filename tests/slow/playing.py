"""Playing in Firefox and WebKit by what the page offers, with no look at the API, so that it serves any transport."""

from tests.servers import eventually

# Returns the selector of the next thing to click, "over" once there are results, or nothing while others play.
NEXT_CLICK = """
  if (document.querySelector(".results")) return "over";
  if (!document.querySelector('.table[data-acting="true"] ~ [data-unsent="0"]')) return null;
  const has = (selector) => document.querySelector(selector);
  const cell = has('.cell[data-cube]') ?? has('.cell[data-mark="target"]');
  if (cell) return `.table [data-spot="${cell.dataset.spot}"]`;
  return [
    '[data-spot^="spirit:"]',
    '[data-spot="end"]:not(:disabled, [aria-disabled="true"])',
    '[data-spot="pile:1"]',
  ].find(has);
"""
_STEP = "return document.querySelector('.table')?.dataset.step"


def play_to_the_end(browser):
    """Take the first pile, and put each token and cube on the first cell that it may go on, until the results show."""
    while (target := eventually(lambda: browser.run(NEXT_CLICK), "a turn or the results")) != "over":
        before = browser.run(_STEP)
        browser.click(target)
        eventually(lambda before=before: browser.run(_STEP) != before, f"{target} to be played")
