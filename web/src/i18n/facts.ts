import { josa } from "es-hangul";
import type { Category, Color, Params } from "../api/types";
import { politely, type Player } from "./players";
import { byCode, count, defineStrings } from "./strings";
import { words } from "./words";

/** `other` is the player that the fact's `seat` names. */
type Fact = (params: Params, other: Player) => string;

const { en, ko } = words;

/** The coach's reasons, by their codes. */
export const facts = defineStrings({
  en: byCode<Fact>({
    ends_game_ahead: ({ lead }) => `Ends the game while ${lead} ahead`,
    ends_game_behind: ({ gap }) => `Ends the game while ${gap} behind`,
    ends_game: () => "Ends the game",
    best_chance: ({ percent }) => `Gives up points for the best chance to win, about ${percent}%`,
    keeps_spirit: ({ card }) => `Keeps the ${en.card(card)} spirit`,
    wakes_spirit: ({ card }) => `Places the ${en.card(card)} spirit’s cube`,
    cubes: ({ card, count: cubes, points }) => `Places ${count(Number(cubes), `${en.card(card)} cube`)} (+${points})`,
    finishes_card: ({ card }) => `Finishes the ${en.card(card)}, which frees a place`,
    landscape: ({ category, points }) => `${en.category[category as Category]} +${points}`,
    takes_card: ({ card }) => `Takes the ${en.card(card)}`,
    prepares: ({ card, color }) => `The ${en.card(card)} then needs just one ${en.color[color as Color]}`,
    denies_card: ({ card }, other) => `Keeps the ${en.card(card)} from ${other.name}, who has its habitat`,
    denies_color: ({ card, color }, other) =>
      `Takes the only ${en.color[color as Color]}, which ${other.name} needs for the ${en.card(card)}`,
    discards: ({ card }) => `Discards the ${en.card(card)}`,
    empty_cells: ({ count: cells }) => `Leaves ${count(Number(cells), "empty cell")}`,
  }),
  ko: {
    ends_game_ahead: ({ lead }) => `${lead}점 앞선 채로 게임을 끝내요`,
    ends_game_behind: ({ gap }) => `${gap}점 뒤진 채로 게임을 끝내요`,
    ends_game: () => "게임을 끝내요",
    best_chance: ({ percent }) => `점수보다 이길 확률(약 ${percent}%)을 택해요`,
    keeps_spirit: ({ card }) => `정령으로 ${josa(ko.card(card), "을/를")} 골라요`,
    wakes_spirit: ({ card }) => `${ko.card(card)} 정령의 큐브를 놓아요`,
    cubes: ({ card, count, points }) => `${ko.card(card)} 큐브 ${count}개를 놓아요(+${points})`,
    finishes_card: ({ card }) => `${ko.card(card)} 카드를 완성해 자리가 나요`,
    landscape: ({ category, points }) => `${ko.category[category as Category]} +${points}점`,
    takes_card: ({ card }) => `${ko.card(card)} 카드를 가져와요`,
    prepares: ({ card, color }) => `${ko.card(card)} 서식지까지 ${ko.color[color as Color]} 하나만 남아요`,
    denies_card: ({ card }, other) => `${politely(other)}에게 딱 맞는 ${ko.card(card)} 카드를 먼저 가져와요`,
    denies_color: ({ card, color }, other) =>
      `${politely(other)}의 ${ko.card(card)}에 필요한 ${ko.color[color as Color]}을 먼저 가져와요`,
    discards: ({ card }) => `${ko.card(card)} 카드를 버려요`,
    empty_cells: ({ count }) => `빈칸이 ${count}개 남아요`,
  },
});
