import { defineStrings } from "../../i18n/strings";

export const galleryStrings = defineStrings({
  en: {
    title: "Cards",
    animals: "Animal cards",
    details: "Details",
    rotate: (card: string) => `Rotate the habitat: ${card}`,
  },
  ko: {
    title: "카드 도감",
    animals: "동물 카드",
    details: "자세히 보기",
    rotate: (card) => `${card} 서식지 돌리기`,
  },
});
