import { useEffect, useEffectEvent } from "react";
import { useStrings } from "../../i18n/strings";
import { keepKeys } from "../../state/games";
import { forgetSeats } from "../../state/keyring";
import { notify } from "../../state/notice";
import { keepClaim, useClaim } from "./claims";
import { seatStrings } from "./seatStrings";
import type { Game } from "./useGame";

function newsIn({ view }: Game, claiming: boolean) {
  if (view.unseated) return "unseated";
  if (!claiming || view.claim === "asked") return undefined;
  return view.yours.length > 0 ? "restored" : "refused";
}

/** Say so, and keep or drop the key, when others have given the reader a seat or taken it away. */
export function useSeatNews(game: Game) {
  const t = useStrings(seatStrings);
  const { id } = game.view;
  const claim = useClaim(id);
  const news = newsIn(game, !!claim);
  const tell = useEffectEvent(() => {
    if (!news) return;
    notify(t.news[news]);
    if (news === "unseated") forgetSeats(id).catch(notify);
    if (news === "restored" && claim) keepKeys(id, [claim.key]);
    if (claim) keepClaim(id, undefined);
  });
  useEffect(() => tell(), [news]);
}
