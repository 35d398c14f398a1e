import type { Api } from "../api/types";
import { facts } from "../i18n/facts";
import type { Player } from "../i18n/players";
import { defineStrings, useStrings } from "../i18n/strings";

const strings = defineStrings({
  en: { expected: (points: number) => `Expected final score: ${points}.` },
  ko: { expected: (points) => `예상 최종 점수는 ${points}점이에요.` },
});

/** The facts come weightiest first, and a phone has room for this many. */
const MOST_FACTS = 4;
const NOBODY = { name: "", bot: true };

interface Props {
  advice: Pick<Api<"Hint">["advice"][number], "expected_score" | "facts">;
  players: Player[];
}

/** What the coach expects of a turn, and why. */
export function AdviceText({ advice, players }: Props) {
  const [t, told] = [useStrings(strings), useStrings(facts)];
  const reasons = advice.facts.flatMap(
    ({ code, params }) => told[code]?.(params, players[Number(params.seat)] ?? NOBODY) ?? [],
  );
  return (
    <p>
      <b>{t.expected(Math.round(advice.expected_score))}</b> {reasons.slice(0, MOST_FACTS).join(" · ")}
    </p>
  );
}
