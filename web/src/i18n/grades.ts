import { byCode, defineStrings } from "./strings";

/** The coach's grades for a turn, and its kinds of mistake. */
export const grades = defineStrings({
  en: {
    grade: byCode({ best: "Best", good: "Good", inaccuracy: "Inaccuracy", mistake: "Mistake", blunder: "Big mistake" }),
    mistake: byCode({
      spirit: "Choosing the spirit",
      ending: "Timing the end",
      pile: "Choosing the pile",
      card: "Choosing a card",
      cube: "Placing cubes",
      placement: "Placing the tokens",
    }),
  },
  ko: {
    grade: { best: "최선", good: "좋음", inaccuracy: "아쉬움", mistake: "실수", blunder: "큰 실수" },
    mistake: {
      spirit: "정령 고르기",
      ending: "게임을 끝낼 때 고르기",
      pile: "토큰 묶음 고르기",
      card: "카드 고르기",
      cube: "큐브 놓기",
      placement: "토큰 놓을 자리 고르기",
    },
  },
});
