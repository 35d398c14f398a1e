import { useEffect, useEffectEvent, useLayoutEffect, useState, type RefObject } from "react";
import { parseAction } from "../../api/notation";
import type { Scene } from "../../api/types";
import { playSound } from "../../state/sound";
import { travel } from "./travel";

export interface LastStep {
  step: number;
  seat: number;
  action: string;
  points: number;
}

const SOUNDS = { take: "take", place: "place", card: "card", spirit: "card", cube: "cube" } as const;

/** The action that led to this scene, if the reader saw the scene before it. It is animated and sounded, once. */
export function useLastStep(scene: Scene, table: RefObject<HTMLElement | null>): LastStep | undefined {
  const totals = scene.scores.map(({ total }) => total);
  const [seen, setSeen] = useState<{ step: number; totals: number[]; before?: number[] }>({ step: scene.step, totals });
  if (seen.step !== scene.step) {
    setSeen({ step: scene.step, totals, before: scene.step === seen.step + 1 ? seen.totals : undefined });
  } else if (seen.totals.join() !== totals.join()) setSeen({ ...seen, totals });

  const turn = scene.log.at(-1);
  const action = turn?.actions.at(-1);
  const last =
    turn && action && seen.before
      ? { step: seen.step, seat: turn.seat, action, points: (totals[turn.seat] ?? 0) - (seen.before[turn.seat] ?? 0) }
      : undefined;

  const animate = useEffectEvent(() => last && table.current && travel(table.current, last.seat, last.action));
  const sound = useEffectEvent(() => {
    const kind = parseAction(last?.action ?? "").kind;
    if (kind in SOUNDS) playSound(SOUNDS[kind as keyof typeof SOUNDS]);
  });
  useLayoutEffect(() => void animate(), [seen.step]);
  useEffect(() => sound(), [seen.step]);
  return last;
}
