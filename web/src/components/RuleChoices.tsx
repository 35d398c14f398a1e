import type { Scoring, Side } from "../api/types";
import { defineStrings, useStrings } from "../i18n/strings";
import { words } from "../i18n/words";
import { catalog } from "../state/catalog";
import { Choice, optionsOf } from "./Choice";

const heights = (table: Scoring, landscape: "trees" | "mountains") => catalog().tables[table]?.[landscape].join("/");

const strings = defineStrings({
  en: {
    side: "Board side",
    scoring: "Scoring table",
    difference: () =>
      `Only heights differ. Guide: trees ${heights("guide", "trees")}, mountains ${heights("guide", "mountains")}. ` +
      `Rulebook (in the box): trees ${heights("rulebook", "trees")}, mountains ${heights("rulebook", "mountains")}.`,
  },
  ko: {
    side: "개인판",
    scoring: "점수표",
    difference: () =>
      `높이별 점수만 달라요. 가이드는 나무 ${heights("guide", "trees")}, 산 ${heights("guide", "mountains")}점이고, ` +
      `상자 속 규칙서는 나무 ${heights("rulebook", "trees")}, 산 ${heights("rulebook", "mountains")}점이에요.`,
  },
});

interface Props<Value> {
  value: Value;
  onChange(value: Value): void;
}

export function SideChoice(props: Props<Side>) {
  return <Choice label={useStrings(strings).side} options={optionsOf(useStrings(words).sideLong)} {...props} />;
}

export function ScoringChoice(props: Props<Scoring>) {
  const t = useStrings(strings);
  return <Choice label={t.scoring} options={optionsOf(useStrings(words).scoring)} note={t.difference()} {...props} />;
}
