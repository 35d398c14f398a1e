import { useLanguage, type Language } from "../state/settings";

/** Strings in every language. English sets the shape, so the type checker finds whatever another language lacks. */
export function defineStrings<Shape>(
  strings: { en: Shape } & Record<Language, NoInfer<Shape>>,
): Record<Language, Shape> {
  return strings;
}

export const useStrings = <Shape>(strings: Record<Language, Shape>): Shape => strings[useLanguage()];

/** "1 point", "2 points". */
export const count = (number: number, one: string, many = `${one}s`) => `${number} ${number === 1 ? one : many}`;

/** "+3", "0", "−2". */
export const signed = (points: number) => (points > 0 ? `+${points}` : String(points).replace("-", "−"));

/** A table by code, where a code from a newer server may be missing. */
export const byCode = <Value>(table: Record<string, Value>): Partial<Record<string, Value>> => table;
