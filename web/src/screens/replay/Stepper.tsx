import { ChevronLeft, ChevronRight, ChevronsLeft, ChevronsRight } from "lucide-react";
import { useEffect, useEffectEvent } from "react";
import { useStrings } from "../../i18n/strings";
import { ControlButton } from "./ControlButton";
import { replayStrings } from "./strings";
import type { Moves } from "./timeline";

const BUTTONS = [
  ["previousTurn", ChevronsLeft],
  ["previousStep", ChevronLeft],
  ["nextStep", ChevronRight],
  ["nextTurn", ChevronsRight],
] as const;

/** Each key's move, alone and with Shift. */
const KEYS: Partial<Record<string, [keyof Moves, keyof Moves]>> = {
  ArrowLeft: ["previousStep", "previousTurn"],
  ArrowRight: ["nextStep", "nextTurn"],
  Home: ["first", "first"],
  End: ["last", "last"],
};

/** The buttons and keys that move through a replay. */
export function Stepper({ step, moves, onStep }: { step: number; moves: Moves; onStep(step: number): void }) {
  const t = useStrings(replayStrings);
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const move = KEYS[event.key]?.[event.shiftKey ? 1 : 0];
    const elsewhere = event.target instanceof Element && event.target.closest("input, select, dialog");
    if (!move || elsewhere || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    onStep(moves[move]);
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKey(event);
    window.addEventListener("keydown", listener);
    return () => window.removeEventListener("keydown", listener);
  }, []);

  return BUTTONS.map(([move, icon]) => (
    <ControlButton
      key={move}
      icon={icon}
      label={t[move]}
      aria-disabled={moves[move] === step}
      onClick={() => onStep(moves[move])}
    />
  ));
}
