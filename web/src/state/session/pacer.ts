import type { GameView } from "../../api/types";
import { BOT_PAUSE, useSettings } from "../settings";

/** More waiting steps than a round of bots makes: the page was away, so it jumps to the present. */
const LONGEST_BACKLOG = 60;

/** `replayed`: it is from before the present, shown to someone who missed it. */
export type PacedView = GameView & { replayed?: boolean };

/** Shows a game's views in order. A bot's turn arrives all at once, and is shown step by step at the chosen speed. */
export class Pacer {
  shown?: PacedView;
  private waiting: PacedView[] = [];
  private timer?: number;

  constructor(
    private readonly onShow: (view: PacedView) => void,
    /** While this is true, views wait. */
    private readonly isHeld: () => boolean,
  ) {}

  /** Queue a view, unless a newer one is known. */
  add(view: GameView) {
    const newest = this.waiting.at(-1) ?? this.shown;
    if (!newest || view.version >= newest.version) this.waiting.push(view);
    this.advance();
  }

  /** Show a view at once, and skip the older ones that are waiting. */
  jumpTo(view: GameView) {
    this.waiting = this.waiting.filter((other) => other !== view && other.version >= view.version);
    this.shown = view;
    this.onShow(view);
  }

  /** Show a view at once, and forget all others. */
  restartAt(view: GameView) {
    this.waiting = [];
    this.jumpTo(view);
  }

  /** Go back to the first of these views, and come forward step by step. */
  replay([first, ...later]: PacedView[]) {
    if (!first || !this.shown) return;
    this.waiting.unshift(...later, this.shown);
    this.jumpTo(first);
    this.advance();
  }

  skipReplay() {
    const present = this.waiting.find(({ replayed }) => !replayed);
    this.waiting = this.waiting.filter(({ replayed }) => !replayed);
    if (present && this.shown?.replayed) this.jumpTo(present);
  }

  /** Show the waiting views, up to the next pause. */
  advance(paused = false) {
    while (this.timer === undefined && this.waiting[0] && !(this.shown && this.isHeld())) {
      const pause = paused ? 0 : this.pauseBefore(this.waiting[0]);
      if (pause > 0) {
        this.timer = window.setTimeout(() => {
          this.timer = undefined;
          this.advance(true);
        }, pause);
      } else {
        this.jumpTo(this.waiting[0]);
        paused = false;
      }
    }
  }

  private pauseBefore(next: GameView): number {
    const { shown } = this;
    if (!shown || next.step !== shown.step + 1 || document.hidden || this.waiting.length > LONGEST_BACKLOG) return 0;
    const mover = shown.seats[shown.to_move ?? 0];
    const allAtOnce = shown.replayed || mover?.kind === "bot" || mover?.stand_in || next.log.at(-1)?.played_by;
    return allAtOnce ? BOT_PAUSE[useSettings.getState().speed] : 0;
  }
}
