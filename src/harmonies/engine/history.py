"""A game's actions, split into turns."""

from collections.abc import Iterator, Sequence

from harmonies.engine.actions import Action


def turn_spans(actions: Sequence[Action], start: int = 0) -> Iterator[tuple[int, int]]:
    """For each turn finished since action `start`: the index of its first action, and the index after its last."""
    for end, action in enumerate(actions[start:], start + 1):
        if action.ends_turn:
            yield start, end
            start = end
