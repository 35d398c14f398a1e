import { josa } from "es-hangul";
import { parseAction, type Step } from "../api/notation";
import { byCode, defineStrings, useStrings } from "./strings";
import { words } from "./words";

const { en, ko } = words;

const actions = defineStrings({
  en: byCode<(step: Step) => string>({
    spirit: ({ card }) => `Kept the ${en.card(card)} spirit`,
    take: ({ pile }) => `Took pile ${pile}`,
    place: ({ color = "blue", cell }) => `Put ${en.color[color]} on ${cell}`,
    card: ({ card }) => `Took the ${en.card(card)}`,
    cube: ({ card, cell }) => `Settled the ${en.card(card)} on ${cell}`,
    end: () => "Ended the turn",
    discard: ({ card }) => `Discarded the ${en.card(card)}`,
  }),
  ko: {
    spirit: ({ card }) => `정령으로 ${josa(ko.card(card), "을/를")} 골랐어요`,
    take: ({ pile }) => `${pile}번 묶음을 가져왔어요`,
    place: ({ color = "blue", cell }) => `${cell}에 ${ko.color[color]} 토큰을 놓았어요`,
    card: ({ card }) => `${ko.card(card)} 카드를 가져왔어요`,
    cube: ({ card, cell }) => `${cell}에 ${ko.card(card)} 큐브를 놓았어요`,
    end: () => "차례를 마쳤어요",
    discard: ({ card }) => `${ko.card(card)} 카드를 버렸어요`,
  },
});

/** An action that was played, in words. */
export function useActionText(): (action: string) => string {
  const table = useStrings(actions);
  return (action) => {
    const step = parseAction(action);
    return table[step.kind]?.(step) ?? action;
  };
}
