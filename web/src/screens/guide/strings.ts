import { count, defineStrings } from "../../i18n/strings";
import { english } from "./english";
import { korean } from "./korean";

export const guideStrings = defineStrings({
  en: {
    text: english,
    search: "Search the rules",
    contents: "Contents",
    found: (results: number) =>
      results ? count(results, "result") : "Nothing found. Try another word, such as “river” or “tie”.",
    example: "Example",
    tapCategory: "Tap a category to see where its points come from.",
    fits: "Fits",
    fitsTurned: "Fits, turned",
    fitsMirrored: "Fits, mirrored",
    tooHigh: "Tree too high",
    notAllowed: "Not allowed",
    cubeFirst: "First the cube",
    thenToken: "Then the token",
    twoLeft: "Two empty cells: this round is the last.",
    market: "Five piles of three tokens",
    atLeast: "Total from",
    suns: "Suns",
    tutorial: "Learn by playing",
    gallery: "See all the cards",
    pad: "Score a real game",
  },
  ko: {
    text: korean,
    search: "규칙에서 찾기",
    contents: "목차",
    found: (results) =>
      results ? `검색 결과 ${results}개` : "찾는 내용이 없어요. ‘강’이나 ‘동점’처럼 다른 낱말로 찾아보세요.",
    example: "예시",
    tapCategory: "항목을 누르면 어디서 나온 점수인지 보여요.",
    fits: "맞아요",
    fitsTurned: "돌려도 맞아요",
    fitsMirrored: "뒤집어도 맞아요",
    tooHigh: "나무가 높아요",
    notAllowed: "안 돼요",
    cubeFirst: "큐브를 먼저",
    thenToken: "토큰은 그다음",
    twoLeft: "빈칸이 2개 남았으니 이번이 마지막 라운드예요.",
    market: "토큰 3개씩 다섯 묶음",
    atLeast: "합계(이상)",
    suns: "태양",
    tutorial: "직접 해 보며 배우기",
    gallery: "카드 도감 보기",
    pad: "보드게임 점수 계산하기",
  },
});
