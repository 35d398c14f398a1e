import { expect, test } from "vitest";
import { countdown } from "./duration";

test.each([
  [0, "en", "0:00"],
  [125.9, "en", "2:05"],
  [3599, "en", "59:59"],
  [3600, "en", "1 hour"],
  [172_799, "ko", "47시간"],
  [600_000, "en", "6 days"],
])("%d seconds left, in %s, are %s", (seconds, language, text) => expect(countdown(seconds, language)).toBe(text));
