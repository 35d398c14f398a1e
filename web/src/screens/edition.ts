import { Fragment, type ComponentType, type ReactNode } from "react";
import type { GameView } from "../api/types";

/** What the standalone site adds to the page. Its build puts its own in the place of `#edition`. */
export interface Edition {
  Frame: ComponentType<{ children: ReactNode }>;
  HomeNotes?: ComponentType;
  /** What to know before choosing to play by message. */
  TrustNote?: ComponentType;
  /** The controls of a game by message, once there is something to send. */
  SendTurn?: ComponentType<{ view: GameView }>;
}

export const edition: Edition = { Frame: Fragment };
