import { count, defineStrings } from "../../i18n/strings";

export const historyStrings = defineStrings({
  en: {
    title: "My results",
    none: "The games that you finish in this browser will be listed here.",
    putAway: "Unfinished games put away",
    finished: "Finished games",
    games: "Games",
    wins: "Wins",
    losses: "Losses",
    kind: "Kind of game",
    solo: "Solo",
    versus: "Against others",
    best: "Best",
    mean: "Average",
    leftOut: (games: number) =>
      `Not counted: ${count(games, "game")} that a bot played part of, that began in a replay, or that shared this screen.`,
  },
  ko: {
    title: "내 전적",
    none: "이 브라우저에서 끝낸 게임이 여기에 쌓여요.",
    putAway: "보관한 게임",
    finished: "끝낸 게임",
    games: "게임",
    wins: "승리",
    losses: "패배",
    kind: "게임 종류",
    solo: "1인 게임",
    versus: "대전",
    best: "최고",
    mean: "평균",
    leftOut: (games) =>
      `봇이 대신 두었거나, 다시 보기에서 이어 했거나, 한 화면에서 함께 한 ${games}판은 세지 않았어요.`,
  },
});
