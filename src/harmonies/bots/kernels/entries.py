"""Every kernel that Python calls to play a turn, give a hint or review a game."""

from harmonies.bots.kernels.beam import best_turns
from harmonies.bots.kernels.exhaustive import best_scoring_turn
from harmonies.bots.kernels.landscape import score
from harmonies.bots.kernels.playout import play_on
from harmonies.bots.kernels.turns import set_clock

ENTRIES = (set_clock, score, best_scoring_turn, best_turns, play_on)
