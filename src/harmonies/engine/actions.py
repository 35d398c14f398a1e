"""Actions and their notation."""

from typing import Any, NamedTuple

from harmonies.engine.errors import MalformedAction

ARGUMENTS = {
    "spirit": ("card",),
    "take": ("pile",),
    "place": ("color", "cell"),
    "card": ("card",),
    "cube": ("card", "cell"),
    "end": (),
    "discard": ("card",),
}
"""The words that follow each kind of action."""


class Action(NamedTuple):
    """One step of a turn; `str(action)` is its notation. Fields that its kind doesn't use are empty."""

    kind: str
    pile: int = 0
    color: str = ""
    card: str = ""
    cell: str = ""

    def __str__(self) -> str:
        return " ".join([self.kind, *(str(getattr(self, name)) for name in ARGUMENTS.get(self.kind, ()))])

    def __repr__(self) -> str:
        return f"<Action {self}>"

    @property
    def ends_turn(self) -> bool:
        return self.kind in ("end", "discard")

    @staticmethod
    def parse(notation: str) -> "Action":
        """Read notation such as `place blue a1`. Whether the action is legal is another matter."""
        kind, *words = notation.lower().split() or [""]
        if kind not in ARGUMENTS:
            raise _malformed(notation, f"an action starts with one of {', '.join(ARGUMENTS)}")
        names = ARGUMENTS[kind]
        if len(words) != len(names):
            raise _malformed(notation, f"write it as '{' '.join([kind, *map(str.upper, names)])}'")
        fields: dict[str, Any] = dict(zip(names, words, strict=True))
        if kind == "take":
            if not (words[0].isdecimal() and len(words[0]) < 10):
                raise _malformed(notation, "a pile is a small number, as in 'take 2'")
            fields["pile"] = int(words[0])
        return Action(kind, **fields)


def _malformed(given: object, advice: str) -> MalformedAction:
    shown = repr(given[:40]) if isinstance(given, str) else repr(given)[:40]
    return MalformedAction("malformed_action", f"{shown} is not an action: {advice}.", {"action": shown})


def as_action(action: object) -> Action:
    if isinstance(action, Action) and action.kind in ARGUMENTS:
        return action
    if isinstance(action, str):
        return Action.parse(action)
    raise _malformed(action, "give an Action or its notation")
