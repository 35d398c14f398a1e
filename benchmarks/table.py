"""A late four-player table on a slow processor: `python -m benchmarks.table`.

In the last three rounds one seat reads a card and plays by taps, and the others' steps arrive as a bot's would. The
first of them stands for the game so far; for the other two, Chromium's processor is slowed four times. A tap's time
is the browser's own figure (Event Timing), from the touch until its click's result is on screen.
Frames are counted for 0.6 s after each change.
"""

import json
import shutil
import sys
from collections.abc import Iterator

import httpx
from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.serving import LOOPBACK, milliseconds, new_database, serving
from harmonies import Action, Game
from harmonies.bots import make_bot

SLOWDOWN = 4
TARGET_SECONDS = 0.1
TARGET_FRAMES = 50
SIZES = {"phone": (360, 740), "laptop": (1280, 720)}
SEED, PLAYERS, FIRST_TURN = 8, 4, 20
STEP_MS = 600

_STOPWATCH = """stepMs => {
  Object.assign(window, { tapTimes: [], frameGaps: [] });
  let until = 0, previous;
  const touches = [];
  addEventListener("pointerdown", ({ timeStamp }) => touches.push(timeStamp), true);
  new PerformanceObserver(list => {
    for (const { startTime, duration } of list.getEntriesByName("click")) {
      tapTimes.push((startTime + duration - touches.findLast(time => time <= startTime)) / 1000);
    }
  }).observe({ type: "event", durationThreshold: 16 });
  new MutationObserver(() => (until = performance.now() + stepMs))
    .observe(document.body, { subtree: true, childList: true, attributeFilter: ["data-step", "aria-pressed"] });
  const frame = now => {
    if (previous && previous < until) frameGaps.push((now - previous) / 1000);
    previous = now;
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
}"""


def steps() -> Iterator[tuple[int, int, Action]]:
    """A whole game as turn, seat and action, without the step that ends it."""
    game, bot = Game.new(PLAYERS, seed=SEED, spirits=True), make_bot("greedy", seed=1)
    while not game.is_over:
        seat = game.to_move
        view = game.view(seat)
        for action in bot.plan_turn(view):
            game.play(action)
            if not game.is_over:
                yield view.turn, seat, action


def spots(action: Action) -> list[str]:
    """What a finger taps to make an action."""
    return {
        "take": [f"pile:{action.pile}"],
        "place": [f"hand:{action.color}", f"cell:{action.cell}"],
        "card": [f"row:{action.card}", "card-action"],
        "cube": [f"marker:{action.cell}"],
        "end": ["end"],
    }[action.kind]


def open_table(browser: Browser, site: str, game: str, key: str, size: tuple[int, int]) -> Page:
    stored = {"games": {"keys": {game: [key]}}, "settings": {"speed": "instant"}}
    page = browser.new_page(viewport={"width": size[0], "height": size[1]}, has_touch=True, locale="en")
    for name, state in stored.items():
        page.add_init_script(f"localStorage['harmonies.{name}'] ??= '{json.dumps({'state': state, 'version': 1})}'")
    page.goto(f"{site}/game/{game}", wait_until="networkidle")
    page.wait_for_selector(".table")
    return page


def start_timing(page: Page) -> None:
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    page.evaluate(_STOPWATCH, STEP_MS)


def tap(page: Page, target: str) -> None:
    """Unless it is chosen already. Playwright's own tap runs checks in the page, which would be timed too."""
    if page.locator(target).first.get_attribute("aria-pressed") == "true":
        return
    box = page.locator(target).first.bounding_box()
    assert box
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.wait_for_timeout(STEP_MS)


def measure(browser: Browser, site: str, size: tuple[int, int]) -> tuple[list[float], list[float]]:
    """The taps' times and the gaps between frames, in seconds."""
    seats = [{"kind": "human", "name": name} for name in ("Mina", "Alex", "Jun", "Sora")]
    created = httpx.post(f"{site}/api/games", json={"seats": seats, "seed": SEED, "spirits": True}).json()
    address, page = f"{site}/api/games/{created['id']}", None
    with httpx.Client(headers={"Authorization": f"Bearer {','.join(created['keys'])}"}) as client:
        for step, (turn, seat, action) in enumerate(steps(), 1):
            if turn >= FIRST_TURN:
                page = page or open_table(browser, site, created["id"], created["keys"][0], size)
            if page and seat == 0 and action.kind == "take":
                if turn == FIRST_TURN + PLAYERS:
                    start_timing(page)
                tap(page, ".card-row .card")
                tap(page, "dialog .icon-button")
            if page and seat == 0:
                for name in spots(action):
                    tap(page, f'[data-spot="{name}"]')
                page.wait_for_selector(f'.table[data-step="{step}"] ~ [data-unsent="0"]', state="attached")
            else:
                move = {"version": client.get(address).json()["version"], "action": str(action)}
                client.post(f"{address}/actions", json=move).raise_for_status()
                if page:
                    page.wait_for_timeout(STEP_MS if turn > FIRST_TURN + PLAYERS else 0)
    assert page
    taps, gaps = page.evaluate("[tapTimes, frameGaps]")
    page.close()
    return taps, gaps


def main() -> int:
    met = True
    with (
        new_database() as db,
        serving(db, ("--no-warm-up",)) as server,
        sync_playwright() as playwright,
    ):
        flags = [f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {LOOPBACK}"]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)
        for name, size in SIZES.items():
            taps, gaps = measure(browser, f"http://{LOOPBACK}:{server.port}", size)
            rate = len(gaps) / sum(gaps)
            print(f"{name}, {len(taps)} taps: {milliseconds(taps)} (target under 100)")
            print(f"{name}, {len(gaps)} frames: {rate:.0f} a second (target {TARGET_FRAMES})")
            met = met and max(taps) < TARGET_SECONDS and rate >= TARGET_FRAMES
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
