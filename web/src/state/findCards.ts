import { disassemble, getChoseong } from "es-hangul";
import type { CardInfo, Color } from "../api/types";
import { catalog } from "./catalog";

export interface Filter {
  name: string;
  color: Color | null;
}

export const NO_FILTER: Filter = { name: "", color: null };

/** Hangul is compared letter by letter, so that a syllable that is still being typed already matches. */
const letters = (text: string) => disassemble(text.normalize("NFC").toLowerCase().replace(/[\s-]/g, ""));

function isNamed({ name }: CardInfo, typed: string): boolean {
  return [name.en, name.ko, getChoseong(name.ko)].some((spelling) => letters(spelling).includes(letters(typed)));
}

/** Every set's cards of this colour whose name, in either language or as Korean initials, holds what was typed. */
export const findCards = ({ name, color }: Filter) =>
  catalog().cards.filter((card) => card.kind !== "tutorial" && (!color || card.color === color) && isNamed(card, name));
