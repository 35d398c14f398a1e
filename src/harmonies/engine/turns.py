"""Set-up and the end of a turn: the only moments at which anything is drawn from the deal."""

from collections.abc import Iterable

from harmonies.engine.actions import Action
from harmonies.engine.board import empty_board
from harmonies.engine.deal import Deal
from harmonies.engine.position import EndReason, Position
from harmonies.engine.ruleset import Ruleset
from harmonies.engine.steps import changed, put
from harmonies.engine.tokens import COLORS, PILE_SIZE, SUPPLY

MARKET = 5
SOLO_MARKET = 3
LAST_EMPTY_CELLS = 2


def market_size(players: int) -> int:
    """How many piles there are, and how many cards in the row."""
    return SOLO_MARKET if players == 1 else MARKET


def unordered(cards: Iterable[str]) -> frozenset[str]:
    """A set remembers a little of the order in which it was filled, and a view must not."""
    return frozenset(sorted(cards))


def start(ruleset: Ruleset, deal: Deal, players: int) -> Position:
    places = market_size(players)
    bare = Position(
        ruleset=ruleset,
        spirits=deal.spirits is not None,
        boards=(empty_board(ruleset),) * players,
        offers=deal.spirits or ((),) * players,
        piles=((),) * places,
        row=(None,) * places,
        bag=tuple(SUPPLY.values()),
        deck=unordered(deal.deck),
    )
    return _refill_row(_refill_piles(bare, deal), deal)


def _bag_falls_short(position: Position) -> bool:
    return sum(position.bag) < PILE_SIZE * (len(position.piles) if position.players == 1 else 1)


def end_trigger(position: Position) -> EndReason | None:
    """What would trigger the end of the game if the turn ended now."""
    if position.board.empty_cells <= LAST_EMPTY_CELLS:
        return "board"
    return "bag" if _bag_falls_short(position) else None


def _refill_piles(position: Position, deal: Deal) -> Position:
    drawn = len(deal.bag) - sum(position.bag)
    piles = []
    for pile in position.piles:
        piles.append(pile or deal.bag[drawn : drawn + PILE_SIZE])
        drawn += 0 if pile else PILE_SIZE
    return changed(position, piles=tuple(piles), bag=tuple(map(deal.bag[drawn:].count, COLORS)))


def _refill_row(position: Position, deal: Deal) -> Position:
    if all(position.row):
        return position
    deck = iter(deal.deck[len(deal.deck) - len(position.deck) :])
    row = tuple(filter(None, [card or next(deck, None) for card in position.row]))
    return changed(position, row=row, deck=unordered(deck))


def end_turn(position: Position, action: Action, deal: Deal) -> Position:
    """The position after a legal `end` or `discard`."""
    ending = position.ending or end_trigger(position)
    if action.kind == "discard":
        position = changed(position, row=put(position.row, position.row.index(action.card), None))
    if position.players == 1:
        position = changed(position, piles=((),) * len(position.piles))
    if not _bag_falls_short(position):
        position = _refill_piles(position, deal)
    following = (position.to_move + 1) % position.players
    return changed(
        _refill_row(position, deal),
        to_move=following,
        turn=position.turn + 1,
        pile_taken=0,
        card_taken=False,
        ending=ending,
        is_over=ending is not None and following == 0,
    )
