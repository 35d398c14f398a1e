import { count, defineStrings } from "../../i18n/strings";

export const practiceStrings = defineStrings({
  en: {
    retry: "Try this turn again",
    retryTask: "Play this turn again, and the coach grades it.",
    inTheGame: "In the game:",
    backToReview: "Back to the review",
    puzzle: "Daily puzzle",
    puzzleTask: "Find the best turn. It isn’t the one that scores most now.",
    solved: (tries: number) =>
      tries === 1 ? "Solved at the first try!" : `Solved in ${count(tries, "try", "tries")}!`,
    solvedWithAnswer: "That’s it! A new puzzle comes tomorrow.",
    notYet: "There is a better turn.",
    you: "You",
    rival: "Rival",
    grading: "The coach is looking at your turn…",
    mine: "Mine",
    best: "Best",
    again: "Again",
  },
  ko: {
    retry: "이 차례 다시 두기",
    retryTask: "이 차례를 다시 두면 코치가 채점해 줘요.",
    inTheGame: "실전:",
    backToReview: "복기로 돌아가기",
    puzzle: "오늘의 퍼즐",
    puzzleTask: "가장 좋은 수를 찾아보세요. 당장 점수가 가장 높은 수는 아니에요.",
    solved: (tries) => (tries === 1 ? "한 번에 풀었어요!" : `${tries}번 만에 풀었어요!`),
    solvedWithAnswer: "바로 그 수예요! 내일은 새 퍼즐이 나와요.",
    notYet: "더 좋은 수가 있어요.",
    you: "나",
    rival: "상대",
    grading: "코치가 살펴보고 있어요…",
    mine: "내 수",
    best: "추천 수",
    again: "다시",
  },
});
