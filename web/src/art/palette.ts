import type { Color } from "../api/types";

/** Token colours step in lightness (yellow, gray, blue, green, red, brown), so that they differ in gray-scale too. */
export const TOKEN: Record<Color, { top: string; side: string; edge: string }> = {
  yellow: { top: "#fbd75b", side: "#e2b232", edge: "#a97c14" },
  gray: { top: "#bcc5cf", side: "#97a2b0", edge: "#5d6877" },
  blue: { top: "#55b0e8", side: "#3189c6", edge: "#1f6499" },
  green: { top: "#5aa850", side: "#3d8540", edge: "#27602e" },
  red: { top: "#d8503f", side: "#b53a2e", edge: "#7f241d" },
  brown: { top: "#84532d", side: "#68401f", edge: "#3f2510" },
};

/** The ground that spreads around a stack, by its top token. */
export const GROUND: Record<Color, string> = {
  yellow: "#f7e6a4",
  gray: "#d5d9da",
  blue: "#a6d8f2",
  green: "#b5d999",
  red: "#f0c9ab",
  brown: "#d3bf93",
};

export const BOARD = { rim: "#b99a68", base: "#dcc79c", cell: "#f3e9cf", ink: "#3b3125" };
export const CUBE = { animal: "#f0a132", spirit: "#9a7fd6", edge: "#6b4410" };

/** A token's colour as a flat ground for signs and words, with an ink that reads on it. */
export const FLAT: Record<Color, { fill: string; ink: string }> = {
  yellow: { fill: "#f8d04e", ink: "#5e3f05" },
  gray: { fill: "#bcc5cf", ink: "#2c3542" },
  blue: { fill: "#62b8ec", ink: "#0c3557" },
  green: { fill: "#37833f", ink: "#fff" },
  red: { fill: "#c8402f", ink: "#fff" },
  brown: { fill: "#84532d", ink: "#fff" },
};
