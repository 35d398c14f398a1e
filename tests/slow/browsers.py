"""Firefox and WebKit as Debian builds them, behind one small driver. Playwright can drive neither.

with open_browser("webkit", tmp_path) as browser:
    browser.visit(url)
    browser.click('[data-spot="pile:1"]')
"""

import os
import shutil
import socket
import subprocess
from contextlib import ExitStack, contextmanager, suppress

import psutil

from tests.servers import eventually
from tests.skips import missing

ENGINES = ["firefox", "webkit"]
CSS = "css selector"
_LARGEST_FRAME = 200

_TWO_FRAMES = "return new Promise(done => requestAnimationFrame(() => requestAnimationFrame(() => done())))"
_NOTE_ERRORS = """
  const note = (error) => sessionStorage.setItem("errors", `${sessionStorage.getItem("errors") ?? ""}${error}\\n`);
  addEventListener("error", (event) => note(event.message));
  addEventListener("unhandledrejection", (event) => note(event.reason));
  addEventListener("securitypolicyviolation", (event) => note(`${event.violatedDirective} ${event.blockedURI}`));
"""
# Scrolls the element into view, and says whether a click on its centre would reach it.
_IS_REACHABLE = """
  const element = document.querySelector(arguments[0]);
  if (!element || element.matches(":disabled, [aria-disabled=true]")) return false;
  element.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = element.getBoundingClientRect();
  return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
"""


class Browser:
    """One window, driven by WebDriver's commands, which Selenium and Marionette name alike."""

    def __init__(self, driver, navigate, run):
        self._driver = driver
        self._navigate = navigate
        self._run = run

    def visit(self, url):
        """Load a page, and from then on note the errors of its scripts."""
        self._navigate(url)
        self.run(_NOTE_ERRORS)

    def run(self, script, *arguments):
        """Run the body of a function in the page. If it returns a promise, that is awaited."""
        return self._run(script, arguments)

    def count(self, selector):
        return self.run("return document.querySelectorAll(arguments[0]).length", selector)

    def texts(self, selector):
        return self.run("return [...document.querySelectorAll(arguments[0])].map(each => each.textContent)", selector)

    def wait_for(self, selector):
        eventually(lambda: self.count(selector), selector)

    def click(self, selector):
        """A real click, as soon as the element is there and nothing covers it."""
        eventually(lambda: self.run(_IS_REACHABLE, selector), f"{selector} to be clickable")
        self._driver.find_element(CSS, selector).click()

    def type(self, selector, text):
        self.wait_for(selector)
        self._driver.find_element(CSS, selector).send_keys(text)

    def resize(self, size):
        """Give the page this size. Neither browser's window can be much narrower than 500 px."""

        def has_size():
            self.run(_TWO_FRAMES)
            inner, outer = self.run("return [[innerWidth, innerHeight], [outerWidth, outerHeight]]")
            if inner == list(size):
                return True
            # The page learns of a new size late, so the frame that this gives may be wrong until the next look.
            frame = [min(max(whole - page, 0), _LARGEST_FRAME) for whole, page in zip(outer, inner, strict=True)]
            self._driver.set_window_rect(width=size[0] + frame[0], height=size[1] + frame[1])
            return False

        eventually(has_size, f"a page of {size}")
        self.run(_TWO_FRAMES)

    @property
    def errors(self):
        return (self.run("return sessionStorage.getItem('errors')") or "").splitlines()


def _program(name, package):
    return shutil.which(name) or missing(name, f"on Debian, 'apt install {package}'")


def _start(cleanup, command, **options):
    """Start a program, which `cleanup` ends together with its children."""
    process = psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, **options)

    @cleanup.callback
    def end():
        for each in [*process.children(recursive=True), process]:
            with suppress(psutil.NoSuchProcess):
                each.terminate()
        process.wait()

    return process


def _firefox(cleanup, folder, environment, proxy_port):
    program = _program("firefox-esr", "firefox-esr")
    from marionette_driver.marionette import Marionette
    from mozprofile import Profile

    preferences = {
        "marionette.port": 0,
        "network.dns.disabled": True,
        "network.proxy.type": 1,
        "network.proxy.failover_direct": False,
        "network.proxy.allow_bypass": False,
        **{f"network.proxy.{scheme}": "127.0.0.1" for scheme in ("http", "ssl")},
        **{f"network.proxy.{scheme}_port": proxy_port for scheme in ("http", "ssl")},
        "ui.prefersReducedMotion": 1,
    }
    Profile(str(folder), preferences=preferences, restore=False)
    _start(cleanup, [program, "--headless", "--marionette", "--no-remote", "--profile", folder], env=environment)
    port_file = folder / "MarionetteActivePort"
    port = eventually(lambda: port_file.exists() and port_file.read_text(encoding="utf-8"), "Firefox to start")
    driver = Marionette("127.0.0.1", port=int(port))
    driver.start_session()
    cleanup.callback(driver.delete_session)
    return Browser(driver, driver.navigate, lambda script, values: driver.execute_script(script, values, sandbox=None))


def _webkit(cleanup, folder, environment, proxy_port):
    program = _program("WebKitWebDriver", "webkit2gtk-driver")
    from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService

    # Xvfb picks a free display, and writes its number to the pipe once it is ready.
    reading, writing = os.pipe()
    screen = [_program("Xvfb", "xvfb"), "-displayfd", str(writing), "-screen", "0", "1920x1400x24", "-nolisten", "tcp"]
    _start(cleanup, screen, pass_fds=[writing])
    os.close(writing)
    with os.fdopen(reading, encoding="utf-8") as pipe:
        environment |= {"DISPLAY": f":{int(pipe.readline())}", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    # WebKit takes `prefers-reduced-motion` from GTK's settings.
    (folder / "gtk-3.0").mkdir()
    (folder / "gtk-3.0" / "settings.ini").write_text("[Settings]\ngtk-enable-animations=0\n", encoding="utf-8")

    options = WebKitGTKOptions()
    for argument in ("--automation", f"--proxy=http://127.0.0.1:{proxy_port}", "--ignore-host=127.0.0.1"):
        options.add_argument(argument)
    driver = WebKitGTK(options=options, service=WebKitGTKService(program, env=environment))
    cleanup.callback(driver.quit)
    return Browser(driver, driver.get, lambda script, values: driver.execute_script(script, *values))


@contextmanager
def open_browser(engine, folder):
    """A browser with an empty profile in `folder`, which can reach 127.0.0.1 and nothing else."""
    home = folder / engine
    home.mkdir()
    environment = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
    environment |= dict.fromkeys(["HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME"], str(home))
    with ExitStack() as cleanup:
        # The browser's proxy is a port that is held but never listened on, so whatever is sent there is refused.
        proxy = cleanup.enter_context(socket.socket())
        proxy.bind(("127.0.0.1", 0))
        yield {"firefox": _firefox, "webkit": _webkit}[engine](cleanup, home, environment, proxy.getsockname()[1])
