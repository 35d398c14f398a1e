const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

function largestUnit(seconds: number) {
  const [unit, size] = UNITS.find(([, size]) => seconds >= size) ?? (["second", 1] as const);
  return { unit, amount: seconds / size };
}

const spelled = (amount: number, unit: string, language: string) =>
  new Intl.NumberFormat(language, { style: "unit", unit, unitDisplay: "long", maximumFractionDigits: 1 }).format(
    amount,
  );

/** "3 minutes", "2 days". */
export function duration(seconds: number, language: string): string {
  const { unit, amount } = largestUnit(seconds);
  return spelled(amount, unit, language);
}

/** "in 3 minutes". */
export function fromNow(seconds: number, language: string): string {
  const { unit, amount } = largestUnit(seconds);
  return new Intl.RelativeTimeFormat(language).format(Math.round(amount), unit);
}

/** "2:05", "47 hours", "6 days". It rounds down, so that nobody counts on time that they don't have. */
export function countdown(seconds: number, language: string): string {
  if (seconds >= 2 * 86_400) return spelled(Math.floor(seconds / 86_400), "day", language);
  if (seconds >= 3600) return spelled(Math.floor(seconds / 3600), "hour", language);
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}
