"""Setting up an online game and sitting down at it, over plain http as on a home network."""

from playwright.sync_api import expect

from tests.e2e.pages import HOME_NETWORK_NAME
from tests.e2e.playing import button


def invite(open_page, server, friends, pace="Relaxed"):
    host = open_page(f"http://{HOME_NETWORK_NAME}:{server.port}/new")
    host.get_by_role("group", name="Players").get_by_label(str(friends + 1)).check()
    host.get_by_label("Name for seat 1").fill("Host")
    for seat in range(2, friends + 2):
        host.get_by_role("combobox", name=f"Seat {seat}", exact=True).select_option("open")
    host.get_by_role("group", name="Who starts").get_by_label("Seat 1").check()
    host.get_by_role("group", name="Pace").get_by_label(pace).check()
    button(host, "Create and invite").click()
    expect(host.get_by_role("img", name="QR code of the link")).to_be_visible()
    return host, host.get_by_label("Invitation link").input_value()


def join(open_page, link, name, **options):
    page = open_page(link, **options)
    page.get_by_label("Your name").fill(name)
    button(page, "Sit down").click()
    expect(page.get_by_label("Your name")).to_have_count(0)
    return page


def open_players(page):
    button(page, "Menu").click()
    button(page, "Players and links").click()
