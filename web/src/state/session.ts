import { createStore } from "zustand";
import { ApiError, get, post, transport } from "../transport";
import type { GameView } from "../api/types";
import { anticipate } from "./anticipate";
import { notify } from "./notice";
import { BOT_PAUSE, useSettings } from "./settings";
import { playSound } from "./sound";

const RETRY_MS = 1000;
/** More waiting steps than a round of bots makes: the page was away, so it jumps to the present. */
const LONGEST_BACKLOG = 60;

interface SessionState {
  view?: GameView;
  /** When the view came, for the clocks in it. */
  receivedAt: number;
  reconnecting: boolean;
  /** Taps that the server has not answered yet. */
  unsent: number;
  /** Why the game can't be opened at all. */
  failure?: ApiError;
}

const history = (view: GameView) => view.log.flatMap((turn) => turn.actions);
const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * One open game. Taps show at once and go to the server in order, each exactly once; views that are pushed wait in a
 * queue, so that a bot's turn plays step by step.
 */
export class Session {
  readonly store = createStore<SessionState>(() => ({ receivedAt: 0, reconnecting: false, unsent: 0 }));
  private confirmed?: GameView;
  private earlier = new Map<number, GameView>();
  private pending: string[] = [];
  private inbox: GameView[] = [];
  private timer?: number;
  private socketLost = false;
  private sendFailing = false;

  constructor(
    private readonly id: string,
    private readonly keys: string[],
  ) {}

  /** Start following the game. Returns the function that stops; taps already made are still delivered. */
  open(): () => void {
    void this.refresh();
    const stop = transport.follow(this.id, this.keys, {
      onView: (view) => {
        // A server that comes back from a backup is at an earlier version, and is right.
        if (this.socketLost && this.pending.length === 0 && view.version < (this.confirmed?.version ?? 0)) {
          this.inbox = [];
          this.confirm(view);
        }
        this.socketLost = false;
        this.receive(view);
      },
      onLost: () => {
        this.socketLost = true;
        this.publish();
        void this.refresh();
      },
    });
    const unsubscribe = this.store.subscribe(({ failure }) => failure && stop());
    return () => {
      unsubscribe();
      stop();
    };
  }

  readonly play = (action: string) => {
    this.pending.push(action);
    this.publish();
    if (this.pending.length === 1) void this.sendAll();
  };

  readonly receive = (view: GameView) => {
    const newest = this.inbox.at(-1) ?? this.confirmed;
    if (!newest || view.version >= newest.version) this.inbox.push(view);
    this.advance();
  };

  private fetchView = () => get<GameView>(`/games/${this.id}`, this.keys);

  /** A socket can't say why it was refused, and some networks allow none; a plain request serves for both. */
  private async refresh() {
    try {
      const view = await this.fetchView();
      if (!this.confirmed || this.socketLost) this.receive(view);
    } catch (error) {
      if (error instanceof ApiError && [401, 404, 422].includes(error.status)) this.store.setState({ failure: error });
    }
  }

  private confirm(view: GameView) {
    if (view.to_move !== this.confirmed?.to_move || view.round !== this.confirmed.round) this.earlier.clear();
    this.earlier.set(view.step, view);
    this.confirmed = view;
    this.inbox = this.inbox.filter((waiting) => waiting !== view && waiting.version >= view.version);
    this.store.setState({ receivedAt: Date.now() });
  }

  private publish() {
    this.store.setState({
      view: this.confirmed && anticipate(this.confirmed, this.pending, this.earlier),
      reconnecting: this.socketLost || this.sendFailing,
      unsent: this.pending.length,
    });
  }

  /** Show the views that have come. They wait while a tap is on its way, since one of them may be its result. */
  private advance(paused = false) {
    while (this.timer === undefined && this.pending.length === 0 && this.inbox[0]) {
      const wait = paused ? 0 : this.pauseBefore(this.inbox[0]);
      if (wait > 0) {
        this.timer = window.setTimeout(() => {
          this.timer = undefined;
          this.advance(true);
        }, wait);
      } else {
        this.confirm(this.inbox[0]);
        paused = false;
      }
    }
    this.publish();
  }

  private pauseBefore(next: GameView): number {
    const shown = this.confirmed;
    if (!shown || next.step !== shown.step + 1 || document.hidden || this.inbox.length > LONGEST_BACKLOG) return 0;
    const mover = shown.seats[shown.to_move ?? 0];
    return mover?.kind === "bot" || mover?.stand_in ? BOT_PAUSE[useSettings.getState().speed] : 0;
  }

  private async sendAll() {
    while (this.pending[0] && this.confirmed) {
      try {
        await this.send(this.pending[0], this.confirmed);
        this.sendFailing = false;
      } catch (error) {
        this.sendFailing = error instanceof ApiError && (error.status === 0 || error.status >= 500);
        if (error instanceof ApiError && error.status >= 500) notify(error);
        if (!this.sendFailing) this.giveUp(error);
      }
      this.publish();
      // Sending again is safe: an action names its version, so the server applies it at most once.
      if (this.sendFailing) await pause(RETRY_MS);
    }
    this.advance();
  }

  private async send(action: string, chosenAt: GameView) {
    try {
      this.confirm(await post(`/games/${this.id}/actions`, { version: chosenAt.version, action }, this.keys));
      this.pending.shift();
    } catch (error) {
      if (!(error instanceof ApiError && [403, 409].includes(error.status))) throw error;
      const now = await this.fetchView();
      const [before, after] = [history(chosenAt), history(now)];
      const arrived = action === "undo" ? after.length === before.length - 1 : after[before.length] === action;
      const onlySeatsChanged = now.version > chosenAt.version && now.choices && before.join() === after.join();
      this.confirm(now);
      if (arrived) this.pending.shift();
      else if (!onlySeatsChanged) throw error;
    }
  }

  /** Later taps were made on a picture that has turned out wrong, so they go too. */
  private giveUp(error: unknown) {
    this.pending = [];
    playSound("refuse");
    notify(error);
  }
}
