"""The server's refusals. Those of the rules and of files come from the engine, with their own codes."""

_REFUSALS = {
    "key_needed": (401, "Only a player of this game can do that. Send your seat's key."),
    "unknown_key": (401, "This key belongs to no seat of this game."),
    "not_your_turn": (403, "It is another seat's turn."),
    "bot_is_playing": (403, "A bot is playing your seat. Take it back first."),
    "not_your_seat": (403, "Only the owner of this seat can take it back."),
    "host_only": (403, "Only the host can give an open seat to a bot."),
    "hints_off": (403, "Hints are off at this table."),
    "unknown_host": (403, "This server doesn't answer to the name '{host}'. Its host can add it with --allow-host."),
    "foreign_origin": (403, "Pages of other sites can't use this server."),
    "no_such_game": (404, "There is no such game."),
    "no_such_seat": (404, "This game has no seat {seat}."),
    "no_such_step": (404, "This game has no step {step}."),
    "no_such_day": (404, "There is no daily deal for {date}."),
    "not_found": (404, "There is nothing at this address."),
    "wrong_method": (405, "This address doesn't take that kind of request."),
    "too_slow": (408, "The connection is too slow."),
    "stale_version": (409, "The game has moved on since this action was chosen."),
    "not_started": (409, "The game begins once every seat is taken."),
    "not_over": (409, "The game isn't over yet."),
    "table_full": (409, "No seat is open."),
    "not_absent": (409, "This player hasn't been away long enough for a bot to take over."),
    "too_large": (413, "The request is larger than the {limit} bytes allowed."),
    "malformed_request": (422, "{place}: {cause}."),
    "name_too_long": (422, "A name has at most {limit} characters."),
    "name_unprintable": (422, "A name can't hold control characters."),
    "wrong_seat_count": (422, "This deal needs exactly {players} seat(s)."),
    "mixed_boards": (422, "All boards must have the same side and scoring table."),
    "too_fast": (429, "Too many requests. Try again in {seconds} s."),
    "too_many_games": (429, "Too many new games and reviews from this address. Try again in {seconds} s."),
    "too_many_steps": (429, "This turn has had {limit} steps, so nothing more can be taken back until it ends."),
    "too_many_sockets": (429, "Too many connections are open."),
    "queue_full": (429, "Too many games are waiting for the coach. Try again later."),
    "internal_error": (500, "The server has hit a fault of its own. Your game is safe."),
    "storage_full": (503, "The server's disk is full. All earlier moves are safe; try again once there is room."),
    "storage_unavailable": (503, "The server can't reach its database. All earlier moves are safe; try again soon."),
    "coach_unavailable": (503, "The coach can't answer now. Try again soon."),
    "page_not_built": (503, "The page hasn't been built. Start the game with 'python play.py'."),
}

MESSAGES = {code: message for code, (_, message) in _REFUSALS.items()}


class Refused(Exception):
    def __init__(self, code: str, **params: str | int) -> None:
        self.status, template = _REFUSALS[code]
        self.code = code
        self.message = template.format(**params)
        self.params = params
        super().__init__(self.message)


class StartError(Exception):
    """The server can't start. The message names the cause, for the person at the terminal."""
