import { useLanguage, type Language } from "../state/settings";

/** Strings in every language. English sets the shape, so the type checker finds whatever another language lacks. */
export function defineStrings<Shape>(
  strings: { en: Shape } & Record<Language, NoInfer<Shape>>,
): Record<Language, Shape> {
  return strings;
}

export const useStrings = <Shape>(strings: Record<Language, Shape>): Shape => strings[useLanguage()];

/** A number with its English noun, such as "1 point" or "2 points". */
export const count = (number: number, one: string, many = `${one}s`) => `${number} ${number === 1 ? one : many}`;

/** A number with its sign, such as "+3", "0" or "−2". */
export const signed = (points: number) => (points > 0 ? `+${points}` : String(points).replace("-", "−"));

/** Texts by code, typed so that a code from a newer server may be missing. */
export const byCode = <Value>(texts: Record<string, Value>): Partial<Record<string, Value>> => texts;
