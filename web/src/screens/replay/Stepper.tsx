import { ChevronLeft, ChevronRight, ChevronsLeft, ChevronsRight } from "lucide-react";
import { useKeyDown } from "../../components/useKeyDown";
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
  useKeyDown((event) => {
    const move = KEYS[event.key]?.[event.shiftKey ? 1 : 0];
    if (!move || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    onStep(moves[move]);
  });

  return BUTTONS.map(([move, icon]) => (
    <ControlButton
      key={move}
      icon={icon}
      data-repeats
      label={t[move]}
      aria-disabled={moves[move] === step}
      onClick={() => onStep(moves[move])}
    />
  ));
}
