"""Events as they are stored. Every later release must read these, so each key is spelled out here and never renamed."""

from typing import Any, assert_never

from harmonies.match.errors import Refused
from harmonies.match.events import Acted, Event, Opened, RematchMade, SeatChanged
from harmonies.match.seats import Options, Seat

Encoded = dict[str, Any]
"""Plain values, ready for JSON."""


def encode_seat(seat: Seat) -> Encoded:
    return {
        "kind": seat.kind,
        "name": seat.name,
        "level": seat.level,
        "key_hash": seat.key_hash,
        "is_host": seat.is_host,
        "active_at": seat.active_at,
    }


def decode_seat(data: Encoded) -> Seat:
    return Seat(data["kind"], data["name"], data["level"], data["key_hash"], data["is_host"], data["active_at"])


def _encode_options(options: Options) -> Encoded:
    return {
        "hints": options.hints,
        "absent_after": options.absent_after,
        "seeded": options.seeded,
        "daily": options.daily,
        "imported": options.imported,
    }


def _decode_options(data: Encoded) -> Options:
    return Options(data["hints"], data["absent_after"], data["seeded"], data["daily"], data["imported"])


def encode(event: Event) -> Encoded:
    match event:
        case Acted(action):
            return {"type": "action", "action": action}
        case Opened(record, seats, options):
            encoded_seats = [encode_seat(seat) for seat in seats]
            return {"type": "open", "record": record, "seats": encoded_seats, "options": _encode_options(options)}
        case SeatChanged(seat, now):
            return {"type": "seat", "seat": seat, "now": encode_seat(now)}
        case RematchMade(game_id):
            return {"type": "rematch", "game": game_id}
    assert_never(event)


def decode(data: Encoded) -> Event:
    match data["type"]:
        case "action":
            return Acted(data["action"])
        case "open":
            return Opened(data["record"], tuple(map(decode_seat, data["seats"])), _decode_options(data["options"]))
        case "seat":
            return SeatChanged(data["seat"], decode_seat(data["now"]))
        case "rematch":
            return RematchMade(data["game"])
    raise Refused("damaged_game", cause=f"it holds the unknown event {data['type']!r}, perhaps from a newer release")
