"""Game records. A record holds the deal itself, so it replays without a random generator."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from harmonies.engine import fields
from harmonies.engine.actions import ARGUMENTS, Action
from harmonies.engine.cards import ANIMALS, SPIRITS
from harmonies.engine.deal import MAX_PLAYERS, Deal
from harmonies.engine.errors import FormatError, IllegalAction
from harmonies.engine.fields import Names, problem
from harmonies.engine.tokens import SUPPLY

FORMAT = 1
_KEYS = ("format", "side", "scoring", "players", "bag", "deck", "spirits", "actions", "names")
_KIND = Names("action", dict.fromkeys(ARGUMENTS, ()))


class Record(NamedTuple):
    deal: Deal
    players: int
    side: str
    scoring: str
    names: Sequence[str] | None
    actions: Sequence[Action]


def write_record(record: Record) -> dict[str, Any]:
    deal = record.deal
    return {
        "format": FORMAT,
        "side": record.side,
        "scoring": record.scoring,
        "players": record.players,
        **({} if record.names is None else {"names": list(record.names)}),
        "bag": list(deal.bag),
        "deck": list(deal.deck),
        "spirits": None if deal.spirits is None else [list(offer) for offer in deal.spirits],
        "actions": [str(action) for action in record.actions],
    }


def read_options(players: object, side: object, scoring: object) -> tuple[int, str, str]:
    count = fields.as_int(players, "players")
    if not 1 <= count <= MAX_PLAYERS:
        raise problem("wrong_players", "players", f"a game has 1 to {MAX_PLAYERS} players, not {count}", value=count)
    return count, fields.read_side(side), fields.read_scoring(scoring)


def _check_format(value: object) -> None:
    version = fields.as_int(value, "format")
    if version > FORMAT:
        cause = f"this record has format {version}, newer than the {FORMAT} that this version reads; update Harmonies"
        raise problem("newer_format", "format", cause, value=version)
    if version < 1:
        raise problem("unknown_format", "format", f"there is no format {version}", value=version)


def _read_all(names: Names, value: object, place: str) -> tuple[str, ...]:
    items = enumerate(fields.as_list(value, place), 1)
    return tuple(names.read(item, f"{place} #{number}") for number, item in items)


def _bag(value: object) -> tuple[str, ...]:
    bag = _read_all(fields.COLOR, value, "bag")
    counts = Counter(bag)
    if wrong := [f"{counts[color]} {color} instead of {due}" for color, due in SUPPLY.items() if counts[color] != due]:
        raise problem("wrong_bag", "bag", f"must hold all {sum(SUPPLY.values())} tokens, but has {', '.join(wrong)}")
    return bag


def _check_dealt(cards: Sequence[str], place: str, allowed: Sequence[str], kind: str) -> None:
    for card, count in Counter(cards).items():
        if card not in allowed:
            raise problem("wrong_card", place, f"{card} is not one of the {len(allowed)} {kind}", card=card)
        if count > 1:
            raise fields.twice(place, card)


def _deck(value: object) -> tuple[str, ...]:
    deck = _read_all(fields.CARD, value, "deck")
    _check_dealt(deck, "deck", ANIMALS, "animal cards")
    if missing := ", ".join(card for card in ANIMALS if card not in deck):
        raise problem("wrong_deck", "deck", f"must hold all {len(ANIMALS)} cards, but lacks {missing}", value=missing)
    return deck


def _per_seat(value: object, place: str, players: int) -> list[Any]:
    entries = fields.as_list(value, place)
    if len(entries) != players:
        raise problem("one_per_seat", place, f"needs one entry a seat ({players}), not {len(entries)}", value=players)
    return entries


def _spirits(value: object, players: int) -> tuple[tuple[str, ...], ...]:
    offers = tuple(_read_all(fields.CARD, offer, "spirits") for offer in _per_seat(value, "spirits", players))
    if any(len(offer) != 2 for offer in offers):
        raise problem("wrong_offer", "spirits", "each seat is dealt exactly two spirits")
    _check_dealt([card for offer in offers for card in offer], "spirits", SPIRITS, "spirits")
    return offers


def _action(value: object, number: int, side: str) -> Action:
    """Notation, with colours and cards under any of their names; a card's may have several words."""
    place = f"action {number}"
    first, *words = fields.as_text(value, place).split() or [""]
    kind = _KIND.read(first, place)
    arguments = ARGUMENTS[kind]
    if arguments[:1] == ("card",) and (extra := len(words) - len(arguments)) > 0:
        words[: extra + 1] = [" ".join(words[: extra + 1])]
    if len(words) != len(arguments):
        form = " ".join([kind, *map(str.upper, arguments)])
        raise problem("wrong_notation", place, f"write {fields.shown(value)} as '{form}'", value=form)
    if kind == "take":
        return Action(kind, fields.as_int(words[0], place))
    names = {"color": fields.COLOR, "card": fields.CARD, "cell": fields.cell_names(side)}
    read = {argument: names[argument].read(word, place) for argument, word in zip(arguments, words, strict=True)}
    return Action(kind, 0, **read)


def illegal_in_record(number: int, action: Action, error: IllegalAction) -> FormatError:
    params = {**error.params, "place": f"action {number}", "number": number, "value": str(action), "cause": error.code}
    return FormatError("illegal_action", f"action {number} ({action}) is illegal: {error}", params)


def read_record(data: object) -> Record:
    """Check everything but the legality of the actions. Unknown keys are ignored."""
    if fields.has_key(data, "cells") and not fields.has_key(data, "format"):
        raise problem("board_not_record", "file", "is a board file, not a game record")
    keys = fields.read_keys(data, "record", _KEYS, others=True)
    _check_format(keys.get("format"))
    players, side, scoring = read_options(keys.get("players"), keys.get("side"), keys.get("scoring"))
    spirits = None if keys.get("spirits") is None else _spirits(keys["spirits"], players)
    deal = Deal(_bag(keys.get("bag")), _deck(keys.get("deck")), spirits)
    names = None
    if keys.get("names") is not None:
        names = [fields.as_name(name, "names") for name in _per_seat(keys["names"], "names", players)]
    written = enumerate(fields.as_list(keys.get("actions"), "actions"), 1)
    return Record(deal, players, side, scoring, names, [_action(value, number, side) for number, value in written])
