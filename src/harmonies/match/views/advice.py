"""The coach's turns, with the boards that they lead to, for the page to preview."""

from harmonies.bots import coach, review
from harmonies.engine.game import Game
from harmonies.engine.view import View
from harmonies.match.shapes.coach import Advice, Hint, PositionAdvice, Review, TurnReview
from harmonies.match.state import Match
from harmonies.match.views.boards import show_board
from harmonies.match.views.scenes import show_scene


def show_advice(view: View, advice: coach.Advice) -> Advice:
    for action in advice["actions"][:-1]:  # Ending the turn leaves the board as it is.
        view = view.after(action)
    return {**advice, "board": show_board(view.board, view.ruleset), "pile": view.pile_taken}


def show_hint(match: Match, advice: list[coach.Advice]) -> Hint:
    view = match.game.view(match.to_move)
    return {"version": match.version, "advice": [show_advice(view, turn) for turn in advice]}


def show_position_advice(view: View, advice: list[coach.Advice]) -> PositionAdvice:
    return {"scene": show_scene(view, [], may_act=False), "advice": [show_advice(view, turn) for turn in advice]}


def _turn(game: Game, turn: review.TurnReview) -> TurnReview:
    view = game.view(turn["seat"], turn["step"])
    return {
        "turn": turn["turn"],
        "seat": turn["seat"],
        "step": turn["step"],
        "played": show_advice(view, turn["played"]),
        "best": show_advice(view, turn["best"]),
        "loss": turn["loss"],
    }


def show_review(game: Game, stored: review.Review) -> Review:
    found = review.upgrade_review(stored)
    turns = [_turn(game, turn) for turn in found["turns"]]
    return {"turns": turns, "seats": found["seats"], "costliest": found["costliest"]}
