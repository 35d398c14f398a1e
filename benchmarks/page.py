"""The page's weight, and how soon a tap shows on a slow network: `python -m benchmarks.page`.

A tap's time runs from its input event until the frame after the page has changed, in Chromium at a phone's size.
"""

import gzip
import re
import shutil
import sys
from urllib.request import urlopen

from playwright.sync_api import Page, sync_playwright

from benchmarks.serving import LOOPBACK, milliseconds, new_database, serving

TARGET_KILOBYTES = 300
TARGET_SECONDS = 0.1
DELAY_MS = 300
TURNS = 6

_STOPWATCH = """
window.tapTimes = [];
addEventListener("click", ({ timeStamp }) => {
  const changed = new MutationObserver(() => {
    changed.disconnect();
    requestAnimationFrame(() => setTimeout(() => tapTimes.push((performance.now() - timeStamp) / 1000)));
  });
  changed.observe(document.querySelector(".table"), { attributeFilter: ["data-step", "data-acting"] });
}, true);
"""


def kilobytes(site: str) -> float:
    html = urlopen(site).read().decode()
    assets = re.findall(r'"(/assets/[^"]+\.(?:js|css))"', html)
    return sum(len(gzip.compress(urlopen(site + asset).read())) for asset in assets) / 1000


def tap_times(page: Page) -> list[float]:
    page.get_by_role("button", name="Play now").tap()
    page.wait_for_selector(".table")
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    slow = {"offline": False, "latency": DELAY_MS, "downloadThroughput": -1, "uploadThroughput": -1}
    network.send("Network.emulateNetworkConditions", slow)
    page.evaluate(_STOPWATCH)
    for _ in range(TURNS):
        page.wait_for_selector('.table[data-acting="true"] ~ [data-unsent="0"]', state="attached")
        page.locator(".pile").first.tap()
        for _ in range(3):
            page.locator('.cell[aria-label*="empty"]').first.tap()
        page.locator(".end-turn").tap()
    page.wait_for_function(f"tapTimes.length === {5 * TURNS}")
    return [float(seconds) for seconds in page.evaluate("tapTimes")]


def main() -> int:
    with (
        new_database() as db,
        serving(db) as server,
        sync_playwright() as playwright,
    ):
        site = f"http://{LOOPBACK}:{server.port}"
        weight = kilobytes(site)
        print(f"script and style, gzipped: {weight:.0f} kB (target under {TARGET_KILOBYTES})")
        flags = [f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {LOOPBACK}"]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)
        page = browser.new_page(viewport={"width": 360, "height": 740}, has_touch=True, locale="en")
        page.goto(site)
        times = tap_times(page)
        print(f"{len(times)} taps with {DELAY_MS} ms of network delay: {milliseconds(times)} (target under 100)")
    return 0 if weight < TARGET_KILOBYTES and max(times) < TARGET_SECONDS else 1


if __name__ == "__main__":
    sys.exit(main())
