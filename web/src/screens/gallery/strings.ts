import { count, defineStrings } from "../../i18n/strings";

export const galleryStrings = defineStrings({
  en: {
    title: "Cards",
    animals: "Animal cards",
    found: (cards: number) => count(cards, "card"),
    none: "No card fits that name and colour.",
    reset: "Show all cards",
    details: "Details",
    rotate: (card: string) => `Rotate the habitat: ${card}`,
  },
  ko: {
    title: "카드 도감",
    animals: "동물 카드",
    found: (cards) => `카드 ${cards}장`,
    none: "이름과 색이 맞는 카드가 없어요.",
    reset: "모든 카드 보기",
    details: "자세히 보기",
    rotate: (card) => `${card} 서식지 돌리기`,
  },
});
