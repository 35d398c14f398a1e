import type { Params } from "../api/types";
import type { Message } from "./refusals";
import { byCode } from "./strings";
import { words } from "./words";

const unknown =
  (what: string) =>
  ({ value, nearest }: Params) =>
    `알 수 없는 ${what}: ${value}.${nearest ? ` 가장 비슷한 이름: '${nearest}'.` : ""}`;

/** What is wrong with a file, in Korean. The server's own message serves for English. */
export const koreanFileProblems = byCode<Message>({
  file_too_large: "1MB가 넘어서 열 수 없어요.",
  empty_file: "내용이 비어 있어요.",
  not_text: "텍스트 파일이 아니에요. UTF-8 텍스트로 저장해 주세요.",
  too_deep: "괄호가 너무 깊게 겹쳐 있어요.",
  not_json: "JSON 문법에 맞지 않아요. 따옴표와 쉼표, 괄호를 확인해 주세요.",
  record_not_board: "개인판 파일이 아니라 게임 기록이에요.",
  board_not_record: "게임 기록이 아니라 개인판 파일이에요. 점수 기록지에서 열어 주세요.",
  missing_value: "꼭 필요한 값이 빠졌어요.",
  wrong_type: ({ value }) => `여기에 쓸 수 없는 값이에요(${value}).`,
  given_twice: ({ value }) => `같은 것이 두 번 나와요(${value}).`,
  unknown_key: unknown("항목"),
  unknown_color: unknown("색"),
  unknown_card: unknown("카드"),
  unknown_cell: unknown("칸"),
  unknown_side: unknown("면"),
  unknown_scoring: unknown("점수표"),
  unknown_action: unknown("행동"),
  impossible_stack: ({ value }) => `이렇게는 쌓을 수 없어요(${value}). 토큰은 아래부터 적어 주세요.`,
  too_many_cubes: ({ card, most }) => `${words.ko.card(card)} 카드의 큐브는 ${most}개뿐이에요.`,
  negative_cubes: "큐브 수는 0보다 작을 수 없어요.",
  two_spirits: ({ value }) => `정령은 하나만 가질 수 있어요(${value}).`,
  wrong_card: ({ card }) => `${words.ko.card(card)} 카드는 여기에 들어갈 수 없어요.`,
  wrong_players: ({ value }) => `인원은 1~4명이어야 하는데 ${value}명이에요.`,
  newer_format: ({ value }) => `더 새로운 형식(${value})의 기록이에요. 하모니즈를 업데이트해 주세요.`,
  unknown_format: ({ value }) => `알 수 없는 형식이에요(${value}).`,
  wrong_bag: "토큰 120개의 색깔별 개수가 맞지 않아요.",
  wrong_deck: ({ value }) => `동물 카드 32장 중에 빠진 것이 있어요(${value}).`,
  one_per_seat: ({ value }) => `자리마다 하나씩, 모두 ${value}개여야 해요.`,
  wrong_offer: "정령은 자리마다 두 장씩이어야 해요.",
  wrong_notation: ({ value }) => `'${value}' 꼴로 적어 주세요.`,
  illegal_action: ({ value }) => `규칙에 어긋나요(${value}).`,
});

/** A place in a file. Keys stay as they are written there. */
export const koreanPlace = (place: string) =>
  place
    .replace(/^line (\d+), column (\d+)$/, "$1번째 줄 $2번째 글자")
    .replace(/^action (\d+)$/, "$1번째 행동")
    .replace(/^(board file|record|file)$/, "파일");
