"""The refusals that only the site gives."""

from harmonies.match.errors import MESSAGES, Refused

SITE_MESSAGES = {
    "link_cut_off": "This link is cut off or mistyped. Ask for it again, and copy all of it.",
    "link_too_new": "This link comes from a newer version of the game.",
    "link_older": "This link is older than the game as this browser has seen it.",
    "link_changes_turns": "This link changes turns that this browser has already seen.",
    "device_full": "The move could not be saved, because this browser's storage is full or unavailable.",
    "needs_server": "This needs a server.",
}


class SiteRefused(Refused):
    messages = MESSAGES | SITE_MESSAGES
