import { josa } from "es-hangul";
import type { Color, Params } from "../api/types";
import { byCode, defineStrings } from "./strings";
import { words } from "./words";

export type Message = string | ((params: Params) => string);

const { en, ko } = words;

/** Why the rules forbid an action, by the engine's codes. */
export const refusals = defineStrings({
  en: byCode<Message>({
    malformed_action: "That is not an action.",
    game_over: "The game is over.",
    not_your_turn: "It isn’t your turn.",
    nothing_to_undo: "There is nothing to take back in this turn.",
    hidden_draw: "What the bag holds next can’t be seen yet.",
    unknown_color: "There is no such colour.",
    unknown_card: "There is no such card.",
    unknown_cell: "This board has no such cell.",
    spirit_first: "Keep one of your two spirits first.",
    no_spirit_choice: "There is no spirit to choose now.",
    spirit_not_offered: "That is not one of your two spirits.",
    pile_already_taken: "You have taken a pile already. Undo to choose another.",
    no_such_pile: "There is no such pile.",
    pile_first: "Take a pile first.",
    token_not_in_hand: "You have no such token left to place.",
    cube_in_the_way: "A cube stands there, so nothing more can go on it.",
    ground_only: ({ color }) => `A ${en.color[color as Color]} token goes only on an empty cell.`,
    too_high: ({ color }) => `A ${en.color[color as Color]} token can’t go that high.`,
    wrong_base: ({ color }) => `A ${en.color[color as Color]} token can’t go on top of that.`,
    card_already_taken: "You can take only one card a turn.",
    card_not_in_row: "That card is not in the row.",
    fifth_card: "You hold four unfinished cards. Finish one first.",
    card_not_held: "You don’t have that card.",
    card_finished: ({ card }) => `The ${en.card(card)} has no cubes left.`,
    wrong_height: ({ card }) => `The ${en.card(card)} needs exactly the heights on its card.`,
    no_habitat: ({ card }) => `The ${en.card(card)}’s habitat doesn’t stand there.`,
    tokens_in_hand: "Place the tokens in your hand first.",
    discard_solo_only: "Only a solo player may discard a card.",
    discard_after_card: "You took a card this turn, so you can’t discard one.",
  }),
  ko: {
    malformed_action: "알 수 없는 행동이에요.",
    game_over: "이미 끝난 게임이에요.",
    not_your_turn: "지금은 내 차례가 아니에요.",
    nothing_to_undo: "이번 차례에는 되돌릴 것이 없어요.",
    hidden_draw: "주머니에서 나올 토큰은 미리 볼 수 없어요.",
    unknown_color: "그런 색은 없어요.",
    unknown_card: "그런 카드는 없어요.",
    unknown_cell: "이 개인판에는 그런 칸이 없어요.",
    spirit_first: "먼저 두 정령 중 하나를 골라 주세요.",
    no_spirit_choice: "지금은 정령을 고를 때가 아니에요.",
    spirit_not_offered: "받은 두 정령 중에서 골라야 해요.",
    pile_already_taken: "이미 묶음을 가져왔어요. 바꾸려면 되돌리기를 눌러 주세요.",
    no_such_pile: "그런 토큰 묶음은 없어요.",
    pile_first: "먼저 토큰 묶음을 가져와 주세요.",
    token_not_in_hand: "놓을 토큰이 남아 있지 않아요.",
    cube_in_the_way: "큐브가 있는 칸에는 더 놓을 수 없어요.",
    ground_only: ({ color }) => `${ko.color[color as Color]} 토큰은 빈칸에만 놓을 수 있어요.`,
    too_high: ({ color }) => `${ko.color[color as Color]} 토큰은 그렇게 높이 쌓을 수 없어요.`,
    wrong_base: ({ color }) => `${ko.color[color as Color]} 토큰은 그 위에 올릴 수 없어요.`,
    card_already_taken: "카드는 한 차례에 한 장만 가져올 수 있어요.",
    card_not_in_row: "펼쳐진 카드 중에 없는 카드예요.",
    fifth_card: "완성하지 않은 카드가 네 장이에요. 먼저 한 장을 완성해 주세요.",
    card_not_held: "갖고 있지 않은 카드예요.",
    card_finished: ({ card }) => `${ko.card(card)} 카드에는 남은 큐브가 없어요.`,
    wrong_height: ({ card }) => `${josa(ko.card(card), "은/는")} 카드와 높이가 똑같은 서식지에만 살아요.`,
    no_habitat: ({ card }) => `그 칸에는 ${ko.card(card)} 서식지가 없어요.`,
    tokens_in_hand: "가져온 토큰을 먼저 모두 놓아 주세요.",
    discard_solo_only: "카드 버리기는 1인 게임에서만 할 수 있어요.",
    discard_after_card: "카드를 가져온 차례에는 카드를 버릴 수 없어요.",
  },
});
