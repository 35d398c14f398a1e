import { useEffect, useEffectEvent, useState } from "react";
import { useLocation } from "wouter";
import { post } from "../../transport";
import { keepKeys } from "../../state/games";
import { useTask } from "../../state/useTask";
import type { Game } from "./useGame";

/** Starting a rematch, and following one that someone else starts. The same keys work at the new table. */
export function useRematch({ view, keys }: Game): () => void {
  const [, navigate] = useLocation();
  const { run } = useTask();
  // Someone who comes back to look at the old game is not sent on again.
  const [known] = useState(view.rematch);

  function go(id: string) {
    if (keys.length > 0) keepKeys(id, keys);
    if (location.pathname === `/game/${view.id}`) navigate(`/game/${id}`);
  }

  const follow = useEffectEvent(go);
  useEffect(() => {
    if (view.rematch && view.rematch !== known) follow(view.rematch);
  }, [view.rematch, known]);

  return () =>
    void run(async () => go(view.rematch ?? (await post<{ id: string }>(`/games/${view.id}/rematch`, {}, keys)).id));
}
