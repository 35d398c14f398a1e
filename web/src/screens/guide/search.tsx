import type { CardInfo } from "../../api/types";
import { findCards } from "../../state/findCards";
import type { TopicText } from "./chapters";

/** The words of a query, spelt as the guide spells them, and without a Hangul letter that is still being typed. */
export const searchWords = (query: string) =>
  query
    .normalize("NFC")
    .toLowerCase()
    .replaceAll("color", "colour")
    .replaceAll("grey", "gray")
    .replace(/(.)[ㄱ-ㅣ]$/, "$1")
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** A Latin word matches at the start of a word, so that "tie" doesn't find "quantities"; Hangul matches anywhere. */
const pattern = (word: string) => (/^[a-z]/.test(word) ? `\\b${word}` : word);

export function mentions(chapter: string, topic: TopicText, words: string[]): boolean {
  const everything = [chapter, ...Object.values(topic)].flat().join(" ");
  return words.every((word) => new RegExp(pattern(word), "i").test(everything));
}

/** A query that fits more cards than this is taken for a card's name only where it is the whole name. */
const MOST_CARDS = 3;

/** The cards that a query names. A single syllable must end the name, as 곰 (bear) does, or 강 (river) would find 금강앵무. */
export function namedCards(query: string): CardInfo[] {
  const typed = query.trim().normalize("NFC").toLowerCase();
  const cards = findCards({ name: typed, color: null }).filter(
    ({ name }) => typed.length > 1 || (typed !== "" && name.ko.endsWith(typed)),
  );
  if (cards.length <= MOST_CARDS) return cards;
  return cards.filter(({ name }) => [name.en.toLowerCase(), name.ko].includes(typed));
}

/** Some text, with the words that were searched for marked. */
export function Marked({ text, words }: { text: string; words: string[] }) {
  if (words.length === 0) return text;
  const parts = text.split(new RegExp(`(${words.map(pattern).join("|")})`, "i"));
  return parts.map((part, index) => (index % 2 ? <mark key={index}>{part}</mark> : part));
}
