import { useEffect, useMemo, useState } from "react";
import { useStore } from "zustand";
import { get, request } from "../../transport";
import type { GameView } from "../../api/types";
import type { Drawn } from "../../state/anticipate";
import { keepKeys, useKeys } from "../../state/games";
import { notify } from "../../state/notice";
import { Session } from "../../state/session/session";

/** An open game, as its screens use it. */
export interface Game {
  view: Drawn<GameView>;
  keys: string[];
  receivedAt: number;
  reconnecting: boolean;
  unsent: number;
  late: boolean;
  play(action: string): void;
  /** Have a bot play a seat, or with `false`, take the seat back. */
  setBot(seat: number, bot: { level?: string } | false): Promise<void>;
}

/** The keys come after `#`, which a browser never sends to a server. */
export const deviceLink = ({ view, keys }: Game) => `/game/${view.id}#keys=${keys.join(",")}`;

/** Take the keys of a device link out of the address and, if the server knows them, keep them. */
function useDeviceLink(id: string): boolean {
  const [checking, setChecking] = useState(() => location.hash.startsWith("#keys="));
  useEffect(() => {
    function adopt() {
      const keys = /^#keys=([\w,-]+)/.exec(location.hash)?.[1]?.split(",");
      if (!keys) return setChecking(false);
      get(`/games/${id}`, keys)
        .then(() => {
          keepKeys(id, keys);
          history.replaceState(null, "", location.pathname);
        }, notify)
        .finally(() => setChecking(false));
    }
    adopt();
    window.addEventListener("hashchange", adopt);
    return () => window.removeEventListener("hashchange", adopt);
  }, [id]);
  return checking;
}

export function useGame(id: string): { game?: Game; failure?: unknown; reconnecting: boolean } {
  const checking = useDeviceLink(id);
  const joined = useKeys(id).join();
  const keys = useMemo(() => joined.split(",").filter(Boolean), [joined]);
  const session = useMemo(() => new Session(id, keys), [id, keys]);
  useEffect(() => (checking ? undefined : session.open()), [session, checking]);
  const { view, failure, ...state } = useStore(session.store);

  const setBot: Game["setBot"] = async (seat, bot) =>
    session.receive(
      await request(bot ? "POST" : "DELETE", `/games/${id}/seats/${seat}/bot`, { body: bot || undefined, keys }),
    );

  return {
    game: view && { view, keys, ...state, play: session.play, setBot },
    failure,
    reconnecting: state.reconnecting,
  };
}
