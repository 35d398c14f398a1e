import { expect, test } from "vitest";
import { shortcutOf } from "./useKeyDown";

test.each([
  ["QWERTY", "E", "KeyE", "e"],
  ["Dvorak's E", "e", "KeyD", "e"],
  ["Dvorak's full stop", ".", "KeyE", ""],
  ["Turkish F", "ğ", "KeyE", ""],
  ["AZERTY's digits", "é", "Digit2", "2"],
  ["Hangul", "ㄷ", "KeyE", "e"],
  ["an input method", "Process", "KeyU", "u"],
  ["Russian", "у", "KeyE", "e"],
  ["the number pad", "3", "Numpad3", "3"],
  ["the number pad's arrows", "ArrowDown", "Numpad2", ""],
])("%s", (_, key, code, shortcut) => expect(shortcutOf({ key, code })).toBe(shortcut));
