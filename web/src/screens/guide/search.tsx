import type { TopicText } from "./chapters";

/** The words of a query, spelt as the guide spells them, and without a Hangul letter that is still being typed. */
export const searchWords = (query: string) =>
  query
    .normalize("NFC")
    .toLowerCase()
    .replaceAll("color", "colour")
    .replaceAll("grey", "gray")
    .replace(/(?<=.)[ㄱ-ㅣ]$/, "")
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** A Latin word matches at the start of a word, so that "tie" doesn't find "quantities"; Hangul matches anywhere. */
const pattern = (word: string) => (/^[a-z]/.test(word) ? `\\b${word}` : word);

export function mentions(chapter: string, topic: TopicText, words: string[]): boolean {
  const everything = [chapter, ...Object.values(topic)].flat().join(" ");
  return words.every((word) => new RegExp(pattern(word), "i").test(everything));
}

/** Some text, with the words that were searched for marked. */
export function Marked({ text, words }: { text: string; words: string[] }) {
  if (words.length === 0) return text;
  const parts = text.split(new RegExp(`(${words.map(pattern).join("|")})`, "i"));
  return parts.map((part, index) => (index % 2 ? <mark key={index}>{part}</mark> : part));
}
